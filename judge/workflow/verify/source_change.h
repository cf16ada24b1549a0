/* The small changes that can be made to a C source: operators, constants and bounds. */
#pragma once

#include "base/buffer.h"

typedef struct SourceChange {
    size_t offset, size; /* of what is replaced */
    char *replacement;
    int line, column;
    char *summary;      /* "< → <=" */
    char *changed_line; /* as it is after the change, without its indentation */
} SourceChange;

typedef struct SourceChanges {
    SourceChange *items; /* in the order of the source */
    size_t count;
} SourceChanges;

/* Works on tokens alone, so a few of the changes do not compile. */
SourceChanges source_changes_find(const char *source);
void source_changes_free(SourceChanges *changes);
/* Appends the source with one change made. */
void source_change_apply(Buffer *out, const char *source, const SourceChange *change);
