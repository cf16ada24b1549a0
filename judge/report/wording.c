#include "report/wording.h"

#include "base/locale.h"
#include "problem/group.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *english, *korean;
    Tone tone;
} VERDICTS[VERDICT_COUNT] = {
    [VERDICT_AC] = {"accepted", "통과", TONE_GOOD},
    [VERDICT_WA] = {"wrong answer", "오답", TONE_BAD},
    [VERDICT_TLE] = {"time limit exceeded", "시간 초과", TONE_WARNING},
    [VERDICT_MLE] = {"memory limit exceeded", "메모리 초과", TONE_WARNING},
    [VERDICT_RE] = {"runtime error", "런타임 에러", TONE_BAD},
    [VERDICT_OLE] = {"output limit exceeded", "출력 크기 초과", TONE_WARNING},
    [VERDICT_CE] = {"compile error", "컴파일 에러", TONE_BAD},
    [VERDICT_JE] = {"the judge failed", "채점기 오류", TONE_WARNING},
    [VERDICT_SKIP] = {"not run", "실행 안 함", TONE_QUIET},
};

Label label_printf(const char *format, ...) {
    Label label;
    va_list values;
    va_start(values, format);
    vsnprintf(label.text, sizeof label.text, format, values);
    va_end(values);
    return label;
}

Label label_time(double ms) {
    return label_printf("%.*fms", ms < 100 ? 2 : 0, ms);
}

Label label_memory(long kb) {
    double mb = (double)kb / 1024;
    return label_printf("%.*fMB", mb < 10 ? 2 : mb < 100 ? 1 : 0, mb);
}

Label label_score(double score, double full_score) {
    bool just_short = score < full_score - 1e-9 && round(score * 10) >= round(full_score * 10);
    return label_printf("%.1f", just_short && full_score >= 0.1 ? full_score - 0.1 : score);
}

Label label_limits(Limits limits) {
    bool in_seconds = limits.time_ms % 1000 == 0;
    return label_printf("%ld%s, %ldMB", in_seconds ? limits.time_ms / 1000 : limits.time_ms,
                        in_seconds ? "s" : "ms", limits.memory_mb);
}

Label label_result(const Result *result) {
    const char *code = verdict_code(result->verdict);
    if (result->verdict == VERDICT_CE || result->verdict == VERDICT_JE)
        return label_printf("%s", code);
    if (result->has_score)
        return label_printf("%s %s", code, label_score(result->score, full_score_of(result)).text);
    return label_printf("%s %zu/%zu%s", code, result->passed, result->total,
                        result->scope == SCOPE_EXAMPLES ? "*" : "");
}

Tone wording_tone(Verdict verdict) {
    return VERDICTS[verdict].tone;
}

const char *wording_verdict(Verdict verdict) {
    return TR(VERDICTS[verdict].english, VERDICTS[verdict].korean);
}

const char *wording_group(const char *name) {
    return TR(name, group_korean_name(name));
}

const char *wording_problem(const char *name, const char *title) {
    bool only_id = name[strspn(name, "0123456789")] == '\0';
    return title && (locale_is_korean() || only_id) ? title : name;
}

const char *wording_not_submitted(void) {
    return TR("not submitted", "미제출");
}

const char *wording_several_files(void) {
    return TR("Several files for one problem (the best counts)",
              "한 문제에 낸 여러 파일 (가장 좋은 결과를 반영)");
}

static void add_once(List *lines, const char *line) {
    if (!list_contains(lines, line))
        list_add(lines, line);
}

void wording_encoding(const char *path, const char *encoding, bool has_invalid_bytes, List *lines) {
    if (has_invalid_bytes)
        list_addf(lines,
                  TR("%s fits no one encoding. It was read as UTF-8, and some of its bytes were "
                     "invalid and replaced. Save it as UTF-8.",
                     "%s 파일은 어느 한 인코딩에도 맞지 않아 UTF-8로 읽고, 맞지 않는 바이트는 다른 "
                     "문자로 바꿨습니다. UTF-8로 저장하세요."),
                  path);
    else if (encoding)
        list_addf(lines,
                  TR("%s is not UTF-8, and was read as %s.",
                     "%s 파일은 UTF-8이 아니어서 %s 인코딩으로 읽었습니다."),
                  path, encoding);
}

void wording_caveats(const Result *result, List *lines) {
    wording_encoding(result->solution, result->encoding, result->has_invalid_bytes, lines);
    if (result_is_unbuilt(result))
        return;
    if (result->scope == SCOPE_EXAMPLES)
        add_once(lines, TR("Only the examples were run. The site has many more cases.",
                           "예제만 실행했습니다. 사이트에는 훨씬 많은 테스트가 있습니다."));
    if (result->scope == SCOPE_PARTIAL)
        add_once(lines, TR("Not all of the problem's cases were run, so there is no score.",
                           "문제의 테스트를 모두 실행하지 않았으므로 점수는 없습니다."));
    if (result->length_assumed)
        add_once(
            lines,
            TR("The returned array's length was assumed to be the expected one, so an answer "
               "that is too long can pass. To have it checked, define and set `size_t "
               "solution_len` (for a grid, `solution_rows` and `solution_cols`).",
               "반환한 배열의 길이를 기댓값과 같다고 가정했으므로 더 긴 답도 통과할 수 있습니다. "
               "길이도 확인하려면 `size_t solution_len`(2차원은 `solution_rows`와 "
               "`solution_cols`)을 정의하고 값을 넣으세요."));
}

ResultUsage result_usage(const Result *result) {
    ResultUsage usage = {0};
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *entry = &result->cases[i];
        if (entry->verdict == VERDICT_SKIP)
            continue;
        usage.total_ms += entry->time_ms;
        if (!usage.slowest || entry->time_ms > usage.slowest->time_ms)
            usage.slowest = entry;
        if (entry->memory_kb > usage.peak_kb)
            usage.peak_kb = entry->memory_kb;
    }
    return usage;
}

double full_score_of(const Result *result) {
    double full_score = 0;
    for (size_t i = 0; i < result->group_count; i++)
        full_score += result->groups[i].full_score;
    return full_score;
}
