/* The small changes that can be made to a C source: operators, constants and bounds. */
#pragma once

#include "base/buffer.h"

typedef struct Change {
    size_t offset, size; /* of what is replaced */
    char *replacement;
    int line, column;
    char *summary;      /* "< → <=" */
    char *changed_line; /* as it is after the change, without its indentation */
} Change;

typedef struct ChangeList {
    Change *items; /* in the order of the source */
    size_t count;
} ChangeList;

/* Works on tokens alone, so a few of the changes do not compile. */
ChangeList change_list_find(const char *source);
void change_list_free(ChangeList *changes);
/* Appends the source with one change made. */
void change_apply(Buffer *out, const char *source, const Change *change);
