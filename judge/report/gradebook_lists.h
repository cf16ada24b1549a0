/* The tables of single files that follow a gradebook's grids. */
#pragma once

#include "report/gradebook.h"
#include "report/table.h"

/* Files that came late or changed late, several files for one cell, and hand-ins without a column.
 */
size_t gradebook_list_count(void);
Table gradebook_list(const Gradebook *book, size_t index, const char **heading);
/* The files that the judge could not judge, and why. */
Table gradebook_unjudged(const Gradebook *book);
