/* Finding and shrinking a counterexample for a solution that is already built. */
#pragma once

#include "workflow/stress/finding.h"

/* False for bad input and for the judge's own failure. Free the finding either way. */
bool stress_find(const StressJob *job, Finding *finding, Error *error);
