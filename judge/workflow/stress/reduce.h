/* Shrinking a confirmed failure against the real programs. */
#pragma once

#include "workflow/stress/supply.h"
#include "workflow/stress/trial.h"

/* Replaces the finding's failure with a simpler one of the same verdict, confirmed like the first.
 * `idle_ms` is what the solution needs on any input. */
bool reduce_run(const Supply *supply, Trial *trial, double idle_ms, Finding *finding, Error *error);
