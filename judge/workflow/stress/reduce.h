/* Shrinking a confirmed failure against the real programs. */
#pragma once

#include "workflow/stress/input_source.h"
#include "workflow/stress/trial.h"

/* Replaces the finding's failure with a simpler one of the same verdict, confirmed like the first.
 * `baseline_ms` comes from search_run. */
bool reduce_run(const InputSource *inputs, Trial *trial, double baseline_ms, Finding *finding,
                Error *error);
