/* The parts of a stress report that concern large inputs. */
#pragma once

#include "report/report.h"
#include "workflow/stress/stress.h"

/* The line that stands for a large counterexample's values, among its details. */
void stress_write_large_input(const Output *output, const StressOutcome *stress);
/* Where that input can be found. */
void stress_write_large_file(const Output *output, const StressOutcome *stress);
/* Adds the fields that apply to a counterexample's JSON. */
void stress_add_large(json_t *counterexample, const StressOutcome *stress);
/* Adds what makes a failure on a large input count for less. */
void stress_large_caveats(const StressOutcome *stress, List *lines);
