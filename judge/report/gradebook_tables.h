/* The gradebook's grids, with a row for each person, and the words in their cells. */
#pragma once

#include "report/gradebook.h"
#include "report/table.h"

/* Person by week, with totals. Without weeks it is the only sheet's table. */
Table gradebook_overview(const Gradebook *book);
/* Person by problem, with totals. */
Table gradebook_sheet_table(const Gradebook *book, const BookSheet *sheet);
/* The week's name and deadline. The caller frees it. */
NEVER_NULL char *gradebook_sheet_title(const Gradebook *book, const BookSheet *sheet);
/* Adds what the reader must know to trust the tables: what their marks mean, and each source that
 * was not read as UTF-8. */
void gradebook_caveats(const Gradebook *book, List *lines);
/* Those of them that are about results, and not about weeks. */
void gradebook_result_caveats(const Report *report, List *lines);

/* Adds a result as a table's cell, with `mark` after it. */
void gradebook_add_result(Table *table, const ReportEntry *entry, const char *mark);
/* "3/4", or "2+1*" and the rest where some passed on the examples only. */
Label gradebook_solved(PersonTotals totals);
/* What follows a cell's text: " (late)" and the like, or "". */
const char *gradebook_timing_mark(const BookCell *cell);
const char *gradebook_handed_in_word(void);
/* "on time", "late" and "missing", for an index below ATTENDANCE_COUNTS. */
const char *gradebook_attendance_word(size_t index);
enum { ATTENDANCE_COUNTS = 3 };
/* Adds the name of each problem that the person has handed in without a column, once. */
void gradebook_name_listed(const Gradebook *book, size_t person, List *names);
