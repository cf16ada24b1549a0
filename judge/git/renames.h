/* Git stores no renames, and finds them by comparing content. This says where it should look. */
#pragma once

#include "git/raw.h"

/* Where the files that a commit adds may have come from. */
typedef enum RenameSearch {
    SEARCH_NOTHING,
    SEARCH_DELETED,   /* from files that it deletes */
    SEARCH_REWRITTEN, /* also from files whose names it gives to other content */
    SEARCH_COUNT,
} RenameSearch;

/* For one commit's changes, listed without renames. */
RenameSearch git_rename_search(const FileChange *changes, size_t count);
/* For one commit's changes, listed with -B -M. Git shows a new file that takes the name of a
 * renamed one as an edit of it; this makes it an addition. */
void git_separate_reused_names(FileChange *changes, size_t count);
