/* Patterns that say where in a path the person, the problem and the week are named. */
#pragma once

#include "base/error.h"

/* A part of a path, in bytes. Empty when the pattern did not have it. */
typedef struct LayoutSpan {
    size_t start, end;
} LayoutSpan;

typedef struct LayoutMatch {
    LayoutSpan person, problem, week;
} LayoutMatch;

bool layout_check(const char *pattern, Error *error);
/* Matches a whole relative path against a checked pattern; both are NFC. Each wildcard takes as
 * little as it can, in time polynomial in the lengths. */
bool layout_match(const char *pattern, const char *path, LayoutMatch *match);
/* The caller frees it. */
NEVER_NULL char *layout_text(const char *path, LayoutSpan span);
