/* A place in the solution's file, and how compilers name one: "solution.c:3:14: error: ...". */
#pragma once

/* Both count from 1, and are 0 when unknown. */
typedef struct SourcePlace {
    long line, column;
} SourcePlace;

/* Reads "FILE:LINE" or "FILE:LINE:COLUMN" at the start of `text`. Returns what follows it, or NULL
 * when the text starts otherwise. */
const char *place_read(const char *text, const char *file, SourcePlace *place);
/* The first line of a compiler's output that gives an error at a place in `file`, or NULL. */
const char *place_find_error(const char *output, const char *file, SourcePlace *place);
/* Leaves out what an editor could not rely on: a line that `source` does not have, and a column
 * after anything but ASCII, where compilers count bytes, characters or cells as they please. */
SourcePlace place_check(SourcePlace place, const char *source);
