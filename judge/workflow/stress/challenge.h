/* Telling a flaw from a challenge: an input that is legal, but beyond the usual right approach. */
#pragma once

#include "workflow/stress/finding.h"

/* Among the cases that are loaded. */
bool problem_has_challenge(const Problem *problem);
/* Whether the finding's failure is of a challenge's kind. The solution ran out of time, memory or
 * stack on an input that is not tiny, it does the same on one of the problem's challenges, and it
 * passes every case that counts. */
bool failure_is_challenge(const StressJob *job, const Finding *finding);
