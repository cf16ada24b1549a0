/* Finding and shrinking a counterexample for a solution that is already built. */
#pragma once

#include "workflow/stress/finding.h"

/* False for bad input and for the judge's own failure. Free the finding either way. */
bool stress_find(const StressJob *job, Finding *finding, Error *error);
/* The same from an input that is already suspected, for a solution that compiled. It is confirmed
 * and then shrunk. The finding has no input when the solution passes, or the input is unusable. */
bool stress_shrink(const StressJob *job, const json_t *input, Finding *finding, Error *error);
