/* Results for the same cases, side by side. */
#pragma once

#include "report/table.h"

/* A row for each case and a column for each solution. Of very many cases, only those that some
 * solution fails; `left_out` is the number of the others. */
Table comparison_grid(const Report *report, size_t *left_out);
/* A row for each solution: its verdict, and time and memory relative to the best accepted one. */
Table comparison_totals(const Report *report);
/* One solution alone: a row for each case, or of very many for each failing one. */
Table comparison_cases(const Result *result);
/* The code of the case's verdict, or "ran" for an answer that was not checked. */
const char *comparison_case_outcome(const CaseResult *entry);
