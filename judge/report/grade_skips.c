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
    [SKIP_UNCLEAR_PERSON] = {"its path does not say whose it is",
                             "경로로는 누구의 파일인지 알 수 없음"},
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

const char *grade_ungraded_text(const char *reason) {
    for (size_t skip = SKIP_NONE + 1; skip < SKIP_REASON_COUNT; skip++)
        if (strcmp(reason, skip_code((SkipReason)skip)) == 0)
            return grade_skip_text((SkipReason)skip);
    if (strcmp(reason, "mistyped_extension") == 0)
        return TR("a comma before its extension", "확장자 앞이 마침표가 아니라 쉼표임");
    return strcmp(reason, "sql") == 0 ? TR("SQL is not judged", "SQL은 채점하지 않음")
                                      : grade_skip_text(SKIP_NOT_SOURCE);
}

static void summarise_reason(const json_t *skipped, const json_t *handed_in, SkipReason reason,
                             List *lines) {
    AUTO_LIST shown = {0};
    size_t count = 0, counted = 0;
    for (size_t i = 0; i < json_array_size(skipped); i++) {
        const json_t *skip = json_array_get(skipped, i);
        const char *code = json_string_value(json_object_get(skip, "reason"));
        const char *path = json_string_value(json_object_get(skip, "path"));
        if (!code || !path || strcmp(code, skip_code(reason)) != 0)
            continue;
        counted += json_object_get(handed_in, path) != NULL;
        if (count++ < PATHS_SHOWN)
            list_add(&shown, path);
    }
    if (count == 0)
        return;
    AUTO_FREE char *paths = list_join(&shown, ", ");
    AUTO_FREE char *aside =
        xasprintf(TR(" (%zu recorded as handed in)", " (%zu개는 제출로 기록)"), counted);
    list_addf(lines, TR("Skipped %zu, %s%s: %s%s", "%zu개 건너뜀, %s%s: %s%s"), count,
              grade_skip_text(reason), counted ? aside : "", paths,
              count > PATHS_SHOWN ? ", …" : "");
}

void grade_skips_summarise(const json_t *skipped, const json_t *handed_in, List *lines) {
    for (size_t reason = SKIP_NONE + 1; reason < SKIP_REASON_COUNT; reason++)
        summarise_reason(skipped, handed_in, (SkipReason)reason, lines);
}
