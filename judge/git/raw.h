/* Parses what git prints with --raw -z --combined-all-paths. See "RAW OUTPUT FORMAT" in
 * git-diff-tree(1). The text is split in place, and what is parsed points into it. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* A file as some commit has it. */
typedef struct FileVersion {
    const char *path;
    const char *blob; /* the id of its content */
} FileVersion;

/* What one commit did to one file. */
typedef struct FileChange {
    FileVersion after; /* without a blob if the file was deleted */
    FileVersion
        *before; /* for each parent, or one for a root; without a blob where it was absent */
    size_t before_count;
} FileChange;

typedef struct RawCursor {
    char *at, *end;
} RawCursor;

RawCursor raw_cursor(const Buffer *output);
/* Skips separators, and says whether anything follows. */
bool raw_has_more(RawCursor *cursor);
/* The text up to the next NUL; "" at the end. */
NEVER_NULL char *raw_next_field(RawCursor *cursor);
/* False, if something else comes next. The caller frees `change->before`. */
bool raw_next_change(RawCursor *cursor, FileChange *change);
