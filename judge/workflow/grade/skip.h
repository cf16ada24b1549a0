/* Why a file was not judged. */
#pragma once

#include "base/json.h"
#include "base/list.h"

typedef enum SkipReason {
    SKIP_NONE,
    SKIP_LINK,
    SKIP_SPECIAL,
    SKIP_TOO_LARGE,
    SKIP_UNREADABLE,
    SKIP_NOT_SOURCE,
    SKIP_OTHER_LANGUAGE,
    SKIP_PROBLEM_FILE,
    SKIP_NO_LAYOUT,
    SKIP_OTHER_SITE,
    SKIP_NOT_ASSIGNED,
    SKIP_UNKNOWN_PROBLEM,
    SKIP_AMBIGUOUS,
    SKIP_UNRECOGNISED,
    SKIP_BROKEN_PROBLEM,
} SkipReason;

/* For JSON, such as "other_site". */
const char *skip_code(SkipReason reason);
/* In the current locale. */
const char *skip_text(SkipReason reason);
/* A new object with "path" and "reason". */
json_t *skip_to_json(const char *path, SkipReason reason);
/* Adds a line for each reason in an array of such objects. */
void skip_summarise(const json_t *skipped, List *lines);
