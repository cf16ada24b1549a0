/* Why a file was not judged. */
#pragma once

#include "base/json.h"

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
    SKIP_UNCLEAR_PERSON,
    SKIP_OTHER_SITE,
    SKIP_NOT_ASSIGNED,
    SKIP_UNKNOWN_PROBLEM,
    SKIP_AMBIGUOUS,
    SKIP_UNRECOGNISED,
    SKIP_BROKEN_PROBLEM,
    SKIP_REASON_COUNT,
} SkipReason;

/* For JSON, such as "other_site". NULL for SKIP_NONE. */
const char *skip_code(SkipReason reason);
/* A new object with "path" and "reason". */
json_t *skip_to_json(const char *path, SkipReason reason);
