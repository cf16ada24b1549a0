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
    if (result_only_ran(result) ||
        (result->verdict == VERDICT_AC && result_counted_cases(result).total == 0))
        return label_printf("%s", TR("ran", "실행"));
    const char *assumed = result_rests_on_length(result) ? LENGTH_MARK : "";
    if (result->has_score)
        return label_printf("%s %s%s", code, label_score(result->score, full_score_of(result)).text,
                            assumed);
    CaseCounts counted = result_counted_cases(result);
    return label_printf("%s %zu/%zu%s%s", code, counted.passed, counted.total,
                        result->scope == SCOPE_EXAMPLES ? "*" : "", assumed);
}

Label label_outcome(const Result *result) {
    if (result_only_ran(result))
        return label_printf("%s", TR("It ran, with an answer left unchecked",
                                     "실행했지만 확인하지 못한 답이 있습니다"));
    if (result->verdict == VERDICT_AC && result_counted_cases(result).total == 0)
        return label_printf("%s", TR("Only challenges were run", "도전 테스트만 실행했습니다"));
    if (result->verdict == VERDICT_AC && result->scope == SCOPE_EXAMPLES)
        return label_printf("%s", result_kept_cases(result).total > 0
                                      ? TR("The examples and your kept cases pass",
                                           "예제와 보관한 테스트를 통과했습니다")
                                      : TR("The examples pass", "예제를 통과했습니다"));
    return label_printf("%s (%s)", verdict_code(result->verdict), wording_verdict(result->verdict));
}

Label label_passed(const Result *result) {
    CaseCounts counted = result_counted_cases(result);
    if (result_is_unbuilt(result) || counted.total == 0 || result_only_ran(result))
        return (Label){""};
    if (result->verdict == VERDICT_AC && result->scope == SCOPE_EXAMPLES)
        return label_printf(TR(": %zu of %zu", ": %zu개 (전체 %zu개)"), counted.passed,
                            counted.total);
    return label_printf(TR(": %zu of %zu passed", ": %zu / %zu 통과"), counted.passed,
                        counted.total);
}

const char *wording_challenge_mark(const CaseResult *entry) {
    return entry->challenge ? TR(" (challenge)", " (도전)") : "";
}

Tone wording_case_tone(const Result *result, const CaseResult *entry) {
    bool is_excused = verdict_is_failure(entry->verdict) && !result_counts_case(result, entry);
    return is_excused ? TONE_QUIET : wording_tone(entry->verdict);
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

const char *wording_challenges(void) {
    return TR("A challenge is a legal input beyond what the usual right approach can do. It counts "
              "only with --challenge.",
              "도전 테스트는 제한사항에는 맞지만 흔한 정답 풀이로는 감당하기 어려운 입력입니다. "
              "--challenge를 줄 때만 반영합니다.");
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

void wording_own_types(const Result *result, List *lines) {
    if (result->types_differ)
        list_addf(lines,
                  TR("%s uses other types than those inferred from the examples, such as \"10\" "
                     "for 10. They were allowed, but the site may refuse them. To have them "
                     "checked, import the problem with --signature.",
                     "%s 파일은 예제에서 추론한 것과 다른 타입을 씁니다 (예: 10 대신 \"10\"). "
                     "여기서는 허용했지만 사이트에서는 틀릴 수 있습니다. 타입도 확인하려면 "
                     "--signature를 지정해 문제를 가져오세요."),
                  result->solution);
}

/* Among the user's kept cases, or among the others. */
static bool has_unchecked(const Result *result, bool kept) {
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].unchecked && result_is_kept(result, &result->cases[i]) == kept)
            return true;
    return false;
}

/* A legal case of a case file lacks an answer only when the file says so. */
static bool has_marked_unchecked(const Result *result) {
    for (const CaseResult *entry = result->cases; entry < result->cases + result->case_count;
         entry++)
        if (entry->unchecked && !entry->illegal && !result_is_kept(result, entry) &&
            strcmp(entry->name, "input") != 0)
            return true;
    return false;
}

static void add_kept_caveats(const Result *result, List *lines) {
    if (result_kept_cases(result).failed > 0)
        add_once(lines,
                 TR("A case that you kept failed. Kept cases count for the verdict, not for "
                    "the score; `judge kept` lists and removes them.",
                    "보관한 테스트에서 실패했습니다. 보관한 테스트는 판정에만 반영하고 점수에는 "
                    "반영하지 않습니다. `judge kept`로 보거나 지울 수 있습니다."));
    if (has_unchecked(result, true))
        add_once(lines,
                 TR("A kept case with no expected answer passes whenever the solution "
                    "returns within the limits.",
                    "기댓값 없이 보관한 테스트는 제한 안에 값을 반환하기만 하면 통과합니다."));
}

/* A case with no expected answer has no length to lend to a C array. */
static void add_length_caveats(const Result *result, List *lines) {
    bool has_expected = false;
    for (size_t i = 0; i < result->case_count; i++)
        has_expected |= result->cases[i].verdict != VERDICT_SKIP && !result->cases[i].unchecked;
    if (has_unchecked(result, false) || !has_expected)
        add_once(lines,
                 TR("C returns an array without its length. With no expected answer, it is shown "
                    "to the end of its memory, up to 1,000 elements, or as [] if that end is not "
                    "known. To see just the answer, define and set `size_t solution_len` (for a "
                    "grid, `solution_rows` and `solution_cols`).",
                    "C는 배열을 길이 없이 반환합니다. 기댓값이 없으면 그 메모리의 끝까지(최대 "
                    "1,000개) 보여 주고, 끝을 모르면 []로 표시합니다. 답만 보려면 `size_t "
                    "solution_len`(2차원은 `solution_rows`와 `solution_cols`)을 정의하고 값을 "
                    "넣으세요."));
    if (has_expected)
        add_once(
            lines,
            TR("The returned array's length was assumed to be the expected one, so an answer "
               "that is too long can pass. To have it checked, define and set `size_t "
               "solution_len` (for a grid, `solution_rows` and `solution_cols`).",
               "반환한 배열의 길이를 기댓값과 같다고 가정했으므로 더 긴 답도 통과할 수 있습니다. "
               "길이도 확인하려면 `size_t solution_len`(2차원은 `solution_rows`와 "
               "`solution_cols`)을 정의하고 값을 넣으세요."));
}

void wording_loose_tolerance(double tolerance, List *lines) {
    list_addf(lines,
              TR("the tolerance is %g, absolute or relative, so answers that are far off will "
                 "pass; the usual one is 1e-6",
                 "허용 오차(tolerance)가 %g(절대 또는 상대)이어서 크게 틀린 답도 통과합니다. "
                 "보통은 1e-6입니다"),
              tolerance);
}

void wording_caveats(const Result *result, List *lines) {
    wording_encoding(result->solution, result->encoding, result->has_invalid_bytes, lines);
    if (result_is_unbuilt(result))
        return;
    add_kept_caveats(result, lines);
    if (result->scope == SCOPE_EXAMPLES && result_kept_cases(result).total > 0)
        add_once(
            lines,
            TR("Only the examples and your kept cases were run. The site has many more cases.",
               "예제와 보관한 테스트만 실행했습니다. 사이트에는 훨씬 많은 테스트가 있습니다."));
    else if (result->scope == SCOPE_EXAMPLES)
        add_once(lines, TR("Only the examples were run. The site has many more cases.",
                           "예제만 실행했습니다. 사이트에는 훨씬 많은 테스트가 있습니다."));
    if (result_uncounted_cases(result).failed > 0)
        add_once(lines, wording_challenges());
    if (result_blames_input(result))
        add_once(
            lines,
            TR("That input breaks the problem's rules, so a right solution may fail on it too.",
               "제한사항에 어긋난 입력이므로 올바른 풀이도 실패할 수 있습니다."));
    else if (has_marked_unchecked(result))
        add_once(lines,
                 TR("A case marked \"unchecked\" passes whenever the solution returns within the "
                    "limits.",
                    "\"unchecked\"로 표시한 테스트는 제한 안에 값을 반환하기만 하면 통과합니다."));
    else if (has_unchecked(result, false))
        add_once(lines, TR("The judge has no answer for an illegal input, or without a reference. "
                           "Give one with --expect.",
                           "제한사항에 어긋난 입력이거나 기준 풀이가 없으면 정답을 알 수 없습니다. "
                           "--expect로 알려 주세요."));
    else if (result->scope == SCOPE_PARTIAL)
        add_once(lines, TR("Not all of the problem's cases were run, so there is no score.",
                           "문제의 테스트를 모두 실행하지 않았으므로 점수는 없습니다."));
    if (result->length_assumed)
        add_length_caveats(result, lines);
    wording_own_types(result, lines);
}

ResultUsage result_usage(const Result *result) {
    ResultUsage usage = {0};
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *entry = &result->cases[i];
        if (entry->verdict == VERDICT_SKIP || !result_counts_case(result, entry))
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
