/* The parts of a stress report that are about other solutions: who they are, and who said what. */
#pragma once

#include "report/report.h"
#include "workflow/stress/stress.h"

/* The one file, or how many there are. The caller frees it. */
NEVER_NULL char *stress_name_others(const Others *others);
/* These two are for a finding that has a vote: its first line, and everyone's answer. */
void stress_write_disagreement(const Output *output, const StressRequest *request,
                               const Finding *finding);
void stress_write_answers(const Output *output, const StressRequest *request,
                          const Finding *finding);
/* Adds a line for each file that has no vote, or was not read as UTF-8. `others` may be NULL. */
void stress_left_out_lines(const Others *others, List *lines);
/* Adds a line for each reason to doubt what the others said. */
void stress_others_caveats(const Others *others, const Finding *finding, List *lines);

/* A new array with an object for each ballot. */
json_t *stress_answers_to_json(const Others *others, const Finding *finding);
/* Adds `against` and `left_out` to a report. */
void stress_add_others(json_t *json, const Others *others);
