/* Views of what the stress workflow found. */
#pragma once

#include "report/report.h"
#include "workflow/stress/stress.h"

/* A new object, as `judge stress --format json` writes it. */
json_t *stress_to_json(const StressRequest *request, const StressOutcome *stress);
/* Not for a solution that does not compile: see stress_compile_error. */
void stress_write_text(const Output *output, const StressRequest *request,
                       const StressOutcome *stress);
/* Adds a line for each thing that limits what the outcome shows. The text ends with these. They are
 * also worth showing beside a compile error, which a misread encoding can cause. */
void stress_caveats(const StressRequest *request, const StressOutcome *stress, List *lines);
/* Words Finding.compile_error as an error that names the file. */
void stress_compile_error(const StressRequest *request, const StressOutcome *stress, Error *error);
/* One line, not yet escaped, for the caller to free. */
NEVER_NULL char *stress_progress_line(const StressProgress *progress);
