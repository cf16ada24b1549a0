/* The files of one commit. */
#pragma once

#include "base/json.h"
#include "git/raw.h"
#include "git/revision.h"

/* An object from each path to its blob's id, or NULL. No commit has no files. */
json_t *git_tree_read(const GitSession *session, const CommitId *commit, Error *error);
/* The same from what `git ls-tree -r -z` printed. */
NEVER_NULL json_t *git_tree_parse(RawCursor cursor);
/* The tree's version of the file at `path` in `work_tree`, without a blob if it has none. */
FileVersion git_tree_find(json_t *tree, const char *work_tree, const char *path);
