/* Finding the first input of a supply on which the solution fails. */
#pragma once

#include "workflow/stress/supply.h"
#include "workflow/stress/trial.h"

/* Uses a trial for each of `workers` threads. Fills in the finding's counts and its confirmed
 * failure, if there is one. `idle_ms` becomes the least time that the solution passed in, or 0. */
bool hunt_run(const Supply *supply, Trial *trials, int workers, Finding *finding, double *idle_ms,
              Error *error);
