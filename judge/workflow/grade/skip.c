#include "workflow/grade/skip.h"

static const char *const CODES[SKIP_REASON_COUNT] = {
    [SKIP_LINK] = "link",
    [SKIP_SPECIAL] = "special_file",
    [SKIP_TOO_LARGE] = "too_large",
    [SKIP_UNREADABLE] = "unreadable",
    [SKIP_NOT_SOURCE] = "not_source",
    [SKIP_OTHER_LANGUAGE] = "other_language",
    [SKIP_PROBLEM_FILE] = "problem_file",
    [SKIP_NO_LAYOUT] = "no_layout",
    [SKIP_UNCLEAR_PERSON] = "unclear_person",
    [SKIP_OTHER_SITE] = "other_site",
    [SKIP_NOT_ASSIGNED] = "not_assigned",
    [SKIP_UNKNOWN_PROBLEM] = "unknown_problem",
    [SKIP_AMBIGUOUS] = "ambiguous",
    [SKIP_UNRECOGNISED] = "unrecognised",
    [SKIP_BROKEN_PROBLEM] = "broken_problem",
};

const char *skip_code(SkipReason reason) {
    return CODES[reason];
}

json_t *skip_to_json(const char *path, SkipReason reason) {
    return json_pack("{s:o, s:s}", "path", json_text_or_null(path), "reason", skip_code(reason));
}
