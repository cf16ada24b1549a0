/* Where timing the solution (growth.h) meets the search for a counterexample. */
#pragma once

#include "workflow/stress/input_source.h"
#include "workflow/stress/trial.h"

/* Call it after the search. It measures the growth to explain a TLE that was found. Where nothing
 * was found and the problem has no reference, or a search against it ran out of time, or the
 * options ask for it, it goes on to the stated bounds, and may give the finding a counterexample.
 * Clears `*shrinks` when shrinking would be slow and show little. False for the judge's own
 * failure. */
bool efficiency_check(const InputSource *inputs, Trial *trial, Finding *finding, bool *shrinks,
                      Error *error);
