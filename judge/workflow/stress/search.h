/* Finding the first input on which the solution fails. */
#pragma once

#include "workflow/stress/input_source.h"
#include "workflow/stress/trial.h"

/* Uses a trial for each of `workers` threads. Fills in the finding's counts and any confirmed
 * failure. `baseline_ms` becomes the least time that the solution passed in, or 0. */
bool search_run(const InputSource *inputs, Trial *trials, int workers, Finding *finding,
                double *baseline_ms, Error *error);
