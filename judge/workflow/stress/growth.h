/* Runs the solution alone at growing sizes, up to the stated bounds (docs/growth.md).
 *
 *   growth.c         decides what to run
 *   growth_timer.c   makes one input, with inputs/scaled.c, and times it
 *   growth_curve.c   holds the times of one shape
 *   growth_fit.c     says how they grow */
#pragma once

#include "workflow/stress/growth_result.h"
#include "workflow/stress/growth_timer.h"

/* False for the judge's own failure. */
bool growth_run(const GrowthRequest *request, Growth *growth, Error *error);
