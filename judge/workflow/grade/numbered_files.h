/* Files that are named only by their number in a round, such as 1회차/A팀/kim/Solution01.java. */
#pragma once

#include "workflow/grade/plan.h"

/* Equal for the files that have the same number in the same round, whoever's they are. NULL for a
 * file with no such name. The caller frees it. */
char *numbered_file_key(const Submission *submission);
/* The problem with the file's number in the nearest README above it that lists any, or NULL. */
const CatalogEntry *numbered_file_listed(const Submission *submission, const Catalog *catalog);
