/* Says why an input has no expected answer. Each function fills the error. */
#pragma once

#include "workflow/stress/finding.h"

/* For a program that gave this `outcome` instead of an answer. */
void unusable_for_reference(const StressJob *job, const json_t *input, const Outcome *outcome,
                            Error *error);
void unusable_for_other(const StressJob *job, size_t other, const json_t *input,
                        const Outcome *outcome, Error *error);
/* For a vote that has no majority. Gives the kind of ballot that is to blame, which is
 * BALLOT_ANSWER when the answers scatter. */
BallotKind unusable_for_others(const StressJob *job, const Vote *vote, Error *error);
