/* Where a repository keeps things. See gitrepository-layout(5). */
#pragma once

#include "base/error.h"
#include "base/list.h"

typedef struct GitFolders {
    char *own;    /* has this work tree's HEAD */
    char *common; /* has the objects, refs and settings; differs for a linked work tree */
    List objects; /* its own store first, then those that it borrows from */
} GitFolders;

/* Whether `folder` is the top of a work tree. */
bool git_is_work_tree(const char *folder);
bool git_folders_find(const char *work_tree, GitFolders *folders, Error *error);
void git_folders_free(GitFolders *folders);

/* Adds the lines of one of git's own files. A missing file has none. */
void git_read_lines(const char *folder, const char *name, List *lines);
