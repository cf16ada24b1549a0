#include "report/grade_skips.h"

#include <string.h>

enum { PATHS_SHOWN = 2 };

static const Translation TEXTS[SKIP_REASON_COUNT] = {
    [SKIP_LINK] = {"symbolic link, not followed", "따라가지 않은 심볼릭 링크"},
    [SKIP_SPECIAL] = {"not a regular file", "일반 파일이 아님"},
    [SKIP_TOO_LARGE] = {"too large or too deep", "너무 크거나 너무 깊음"},
    [SKIP_UNREADABLE] = {"cannot be read", "읽을 수 없음"},
    [SKIP_NOT_SOURCE] = {"not in a supported language", "지원하는 언어가 아님"},
    [SKIP_OTHER_LANGUAGE] = {"not in the language of --lang", "--lang의 언어가 아님"},
    [SKIP_PROBLEM_FILE] = {"part of a problem", "문제에 딸린 파일"},
    [SKIP_NO_LAYOUT] = {"matches no layout", "맞는 레이아웃이 없음"},
    [SKIP_OTHER_SITE] = {"for another site", "다른 사이트의 풀이"},
    [SKIP_NOT_ASSIGNED] = {"for a problem outside the assignment", "과제가 아닌 문제의 풀이"},
    [SKIP_UNKNOWN_PROBLEM] = {"for a problem with no cases here", "테스트가 없는 문제의 풀이"},
    [SKIP_AMBIGUOUS] = {"could be for several problems", "어느 문제인지 모호함"},
    [SKIP_UNRECOGNISED] = {"names no problem", "문제를 알 수 없음"},
    [SKIP_BROKEN_PROBLEM] = {"its problem could not be loaded", "문제를 불러올 수 없음"},
};

const char *grade_skip_text(SkipReason reason) {
    return translate(TEXTS[reason]);
}

static void summarise_reason(const json_t *skipped, SkipReason reason, List *lines) {
    AUTO_LIST shown = {0};
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(skipped); i++) {
        const json_t *skip = json_array_get(skipped, i);
        const char *code = json_string_value(json_object_get(skip, "reason"));
        const char *path = json_string_value(json_object_get(skip, "path"));
        if (code && path && strcmp(code, skip_code(reason)) == 0 && count++ < PATHS_SHOWN)
            list_add(&shown, path);
    }
    if (count == 0)
        return;
    AUTO_FREE char *paths = list_join(&shown, ", ");
    list_addf(lines, TR("Skipped %zu, %s: %s%s", "%zu개 건너뜀, %s: %s%s"), count,
              grade_skip_text(reason), paths, count > PATHS_SHOWN ? ", …" : "");
}

void grade_skips_summarise(const json_t *skipped, List *lines) {
    for (size_t reason = SKIP_NONE + 1; reason < SKIP_REASON_COUNT; reason++)
        summarise_reason(skipped, (SkipReason)reason, lines);
}
