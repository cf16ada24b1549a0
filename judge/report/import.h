/* Views of an import. */
#pragma once

#include "report/report.h"
#include "workflow/import/import.h"

/* One line. Writes nothing for a failure, nor for what a repository has by the hundred: unchanged
 * problems and other sites'. */
void import_write_problem(const Output *output, const ImportedProblem *problem);
/* A failed problem's error, which now also says which page it is about. */
Error import_locate_failure(const ImportedProblem *problem);
void import_write_summary(const Output *output, const ImportSummary *summary);
/* Adds how to correct inferred types and where to see unread sentences, if there are any. */
void import_advice(const ImportSummary *summary, List *lines);

NEVER_NULL json_t *import_problem_to_json(const ImportedProblem *problem);
/* The whole report. `problems` is an array of what import_problem_to_json gave. */
NEVER_NULL json_t *import_to_json(const char *into, const ImportSummary *summary, json_t *problems);
