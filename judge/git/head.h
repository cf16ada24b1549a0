/* The files of HEAD, each with its history. */
#pragma once

#include "base/json.h"
#include "git/lineage.h"

typedef struct HeadFiles {
    const char *work_tree;
    json_t *tree;
    json_t *unedited; /* some of the paths whose file on disk matched the tree's */
    CommitLog log;
    Lineages *lineages;
} HeadFiles;

/* `files` starts zeroed, and is freed even after a failure. `work_tree` must outlast it. */
bool git_head_read(const GitSession *session, const CommitId *head, const char *work_tree,
                   HeadFiles *files, Error *error);
/* `path` lies in the work tree. */
FileHistory git_head_history(const HeadFiles *files, const char *path);
void git_head_free(HeadFiles *files);
