/* The views of `judge kept`. */
#pragma once

#include "report/report.h"
#include "workflow/kept_list.h"

/* Every problem with kept cases, and how many. */
void kept_problems_write(const Output *output, const KeptProblems *problems);
json_t *kept_problems_to_json(const KeptProblems *problems);

/* One problem's cases, which have been read. */
void kept_cases_write(const Output *output, const KeptProblem *problem);
json_t *kept_cases_to_json(const KeptProblem *problem);

/* What was removed from a problem, and how many cases it has left. */
void kept_removal_write(const Output *output, const KeptProblem *problem, const List *removed);
json_t *kept_removal_to_json(const KeptProblem *problem, const List *removed);
