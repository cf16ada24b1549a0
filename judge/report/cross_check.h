/* What every format says of `grade --cross-check`. */
#pragma once

#include "report/details.h"
#include "report/table.h"

/* Follows the result of a file that has a disagreement, in the gradebook's cell. */
#define DISAGREEMENT_MARK "!"

const char *cross_check_heading(void);
/* Adds what DISAGREEMENT_MARK means. */
void cross_check_legend(List *lines);
size_t cross_check_count_disagreements(const Report *report);
/* A row for each problem: how it was checked, or why it was not. */
Table cross_check_table(const Report *report);
/* Adds what that table has no room for: files without a vote, inputs without a majority. A line
 * that belongs to the one before it is indented. */
void cross_check_notes(const Report *report, List *lines);

/* "Disagrees with 4 of 5 voters". */
Label disagreement_summary(const Disagreement *disagreement);
/* The input, both answers, who agreed, and why the input may be illegal. */
Details disagreement_details(const Disagreement *disagreement);

/* The JSON's `cross_check` and a result's `counterexample`, as new values. */
json_t *cross_checks_to_json(const GroupCheck *checks, size_t count);
json_t *disagreement_to_json(const Disagreement *disagreement);
