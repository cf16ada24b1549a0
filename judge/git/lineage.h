/* Follows every file through a log.
 *
 * A version of a file is a path with a content. Each version in a commit was made by a change in
 * that commit or in an ancestor, and the change names the versions that it was made from. So one
 * pass from the oldest commit gives every version its dates, without keeping any commit's tree. */
#pragma once

#include "git/git.h"
#include "git/log.h"

typedef struct Lineages Lineages;

/* The log must outlast the result. */
NEVER_NULL Lineages *git_lineages_trace(const CommitLog *log);
/* The history of a version that HEAD has, without `is_edited`. */
FileHistory git_lineages_find(Lineages *lineages, FileVersion version);
/* Takes NULL too. */
void git_lineages_free(Lineages *lineages);
