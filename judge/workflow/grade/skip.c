#include "workflow/grade/skip.h"

#include "base/locale.h"

#include <string.h>

enum { PATHS_SHOWN = 2 };

static const struct {
    const char *code, *english, *korean;
} REASONS[] = {
    [SKIP_NONE] = {"", "", ""},
    [SKIP_LINK] = {"link", "symbolic link, not followed", "따라가지 않은 심볼릭 링크"},
    [SKIP_SPECIAL] = {"special_file", "not a regular file", "일반 파일이 아님"},
    [SKIP_TOO_LARGE] = {"too_large", "too large or too deep", "너무 크거나 너무 깊음"},
    [SKIP_UNREADABLE] = {"unreadable", "cannot be read", "읽을 수 없음"},
    [SKIP_NOT_SOURCE] = {"not_source", "not in a supported language", "지원하는 언어가 아님"},
    [SKIP_OTHER_LANGUAGE] = {"other_language", "not in the language of --lang",
                             "--lang의 언어가 아님"},
    [SKIP_PROBLEM_FILE] = {"problem_file", "part of a problem", "문제에 딸린 파일"},
    [SKIP_NO_LAYOUT] = {"no_layout", "matches no layout", "맞는 레이아웃이 없음"},
    [SKIP_OTHER_SITE] = {"other_site", "for another site", "다른 사이트의 풀이"},
    [SKIP_NOT_ASSIGNED] = {"not_assigned", "for a problem outside the assignment",
                           "과제가 아닌 문제의 풀이"},
    [SKIP_UNKNOWN_PROBLEM] = {"unknown_problem", "for a problem with no cases here",
                              "테스트 케이스가 없는 문제의 풀이"},
    [SKIP_AMBIGUOUS] = {"ambiguous", "could be for several problems", "어느 문제인지 모호함"},
    [SKIP_UNRECOGNISED] = {"unrecognised", "names no problem", "문제를 알 수 없음"},
    [SKIP_BROKEN_PROBLEM] = {"broken_problem", "its problem could not be loaded",
                             "문제를 불러올 수 없음"},
};

const char *skip_code(SkipReason reason) {
    return REASONS[reason].code;
}

const char *skip_text(SkipReason reason) {
    return TR(REASONS[reason].english, REASONS[reason].korean);
}

json_t *skip_to_json(const char *path, SkipReason reason) {
    return json_pack("{s:o, s:s}", "path", json_text(path, strlen(path)), "reason",
                     skip_code(reason));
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
              skip_text(reason), paths, count > PATHS_SHOWN ? ", …" : "");
}

void skip_summarise(const json_t *skipped, List *lines) {
    for (size_t reason = SKIP_NONE + 1; reason < COUNT_OF(REASONS); reason++)
        summarise_reason(skipped, (SkipReason)reason, lines);
}
