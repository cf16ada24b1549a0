/* One solution's report for a terminal. In Korean it is laid out like the site's. */
#include "report/run_text.h"

#include "report/details.h"
#include "report/excerpt.h"
#include "report/explain.h"
#include "report/print.h"

#include <signal.h>
#include <string.h>

enum { MAX_NAME_WIDTH = 40, MAX_DETAILED = 10, COMPILER_LINES = 120, COMPILER_LINE_BYTES = 1000 };

static void write_block(const Output *output, const char *text) {
    AUTO_BUFFER block = {0};
    excerpt_lines(&block, text, strlen(text), COMPILER_LINES, COMPILER_LINE_BYTES);
    fprintf(output->stream, "%s\n", buffer_text(&block));
}

static void write_title(const Output *output, const Result *result) {
    print_text(output, TONE_STRONG, "%s", TR(result->problem, result->title));
    if (strcmp(result->problem, result->title) != 0)
        print_text(output, TONE_PLAIN, " (%s)", TR(result->title, result->problem));
    print_line(output, TONE_PLAIN, ": %s", result->solution);
}

void run_text_start(RunText *text, const Result *result) {
    for (size_t i = 0; i < result->case_count && text->name_width < MAX_NAME_WIDTH; i++) {
        size_t width = printed_width(result->cases[i].name);
        if (width > text->name_width)
            text->name_width = width < MAX_NAME_WIDTH ? width : MAX_NAME_WIDTH;
    }
    text->started = true;

    const Output *output = text->output;
    write_title(output, result);
    if (result->verdict != VERDICT_CE && result->compiler_output && *result->compiler_output)
        write_block(output, result->compiler_output);
    if (locale_is_korean() && !result_is_unbuilt(result))
        print_line(output, TONE_PLAIN, "채점을 시작합니다.");
}

static void write_group(const Output *output, const GroupResult *group) {
    print_newline(output);
    print_text(output, TONE_STRONG, TR("%s", "%s  테스트"), wording_group(group->name));
    print_line(output, TONE_QUIET, TR(" (limits %s)", " (제한 %s)"),
               label_limits(group->limits).text);
}

static void write_english_line(const Output *output, const RunText *text, const CaseResult *entry) {
    print_spaces(output, 2);
    print_padded(output, wording_tone(entry->verdict),
                 entry->verdict == VERDICT_AC ? "pass" : "FAIL", 6);
    print_padded(output, wording_tone(entry->verdict), verdict_code(entry->verdict), 5);
    print_padded(output, TONE_PLAIN, entry->name, text->name_width);
    print_text(output, TONE_QUIET, " %9s %8s", label_time(entry->time_ms).text,
               label_memory(entry->memory_kb).text);
}

/* What the site puts in brackets in place of time and memory, or NULL.
 * Not translated: the site shows these signals in English. */
static const char *site_reason(const CaseResult *entry) {
    static const struct {
        int number;
        const char *text;
    } signals[] = {
        {SIGSEGV, "signal: segmentation fault (core dumped)"},
        {SIGABRT, "signal: aborted (core dumped)"},
        {SIGFPE, "signal: floating point exception (core dumped)"},
        {SIGILL, "signal: illegal instruction (core dumped)"},
    };
    for (size_t i = 0; entry->verdict == VERDICT_RE && i < COUNT_OF(signals); i++)
        if (entry->failure && entry->failure->signal == signals[i].number)
            return signals[i].text;
    bool returned = entry->verdict == VERDICT_AC || entry->verdict == VERDICT_WA;
    return returned ? NULL : wording_verdict(entry->verdict);
}

static void write_korean_line(const Output *output, const RunText *text, const CaseResult *entry) {
    const char *reason = site_reason(entry);
    Label usage = label_printf("%.2fms, %s", reason ? entry->time_ms : entry->call_ms,
                               label_memory(entry->memory_kb).text);
    Label outcome = label_printf("%s (%s)", entry->verdict == VERDICT_AC ? "통과" : "실패",
                                 reason ? reason : usage.text);
    fprintf(output->stream, "테스트 %zu 〉\t", text->number);
    print_padded(output, wording_tone(entry->verdict), outcome.text, 22);
    print_text(output, TONE_QUIET, "  %s", entry->name);
    if (reason)
        print_text(output, TONE_QUIET, " (%s)", usage.text);
}

static void write_failure(const Output *output, RunText *text, const Result *result,
                          const Failure *failure) {
    enum { INDENT = 8 };
    if (++text->failures <= MAX_DETAILED) {
        details_write(output, failure, result->case_count == 1 ? DEPTH_FULL : DEPTH_BRIEF, INDENT);
        return;
    }
    print_spaces(output, INDENT);
    AUTO_FREE char *reason = details_reason(failure);
    fprintf(output->stream, "%s\n", reason);
}

void run_text_case(RunText *text, const Result *result, size_t index) {
    const CaseResult *entry = &result->cases[index];
    /* Gathered first, so that a case's lines reach a terminal together. */
    AUTO_BUFFER lines = {0};
    Output output = print_to_buffer(&lines, text->output->color);
    if (text->next == 0 || result->cases[text->next - 1].group != entry->group) {
        write_group(&output, &result->groups[entry->group]);
        text->number = 0;
    }
    text->next = index + 1;
    text->number++;
    if (locale_is_korean())
        write_korean_line(&output, text, entry);
    else
        write_english_line(&output, text, entry);
    print_newline(&output);
    if (entry->failure)
        write_failure(&output, text, result, entry->failure);
    fclose(output.stream);
    fputs(buffer_text(&lines), text->output->stream);
}

static void write_verdict(const Output *output, const Result *result) {
    print_text(output, wording_tone(result->verdict), "%s (%s)", verdict_code(result->verdict),
               wording_verdict(result->verdict));
    if (!result_is_unbuilt(result))
        print_text(output, TONE_PLAIN, TR(": %zu of %zu passed", ": %zu / %zu 통과"),
                   result->passed, result->total);
    size_t skipped = 0;
    for (size_t i = 0; i < result->case_count; i++)
        skipped += result->cases[i].verdict == VERDICT_SKIP;
    if (skipped > 0 && !result_is_unbuilt(result))
        print_text(output, TONE_PLAIN, TR(", %zu not run", ", %zu개 실행 안 함"), skipped);
    const CaseResult *first = result_first_failure(result);
    if (first && result->case_count > 1)
        print_text(output, TONE_PLAIN, TR("; first failure: %s", ", 첫 실패: %s"), first->name);
    print_newline(output);
}

static void write_scores(const Output *output, const Result *result) {
    for (size_t i = 0; i < result->group_count && result->group_count > 1; i++) {
        const GroupResult *group = &result->groups[i];
        if (group->full_score <= 0)
            continue;
        print_text(output, TONE_PLAIN, "%s: %s", wording_group(group->name),
                   label_score(group->score, group->full_score).text);
        if (!locale_is_korean())
            fprintf(output->stream, " / %.1f", group->full_score);
        print_newline(output);
    }
    double full_score = full_score_of(result);
    print_line(output, TONE_STRONG, TR("score: %s / %.1f", "합계: %s / %.1f"),
               label_score(result->score, full_score).text, full_score);
}

static void write_summary(const Output *output, const RunText *text, const Result *result) {
    ResultUsage usage = result_usage(result);
    if (usage.slowest && result->case_count > 1)
        print_line(output, TONE_QUIET,
                   TR("slowest: %s, %s; peak memory: %s",
                      "가장 느린 테스트: %s (CPU %s), 최대 메모리: %s"),
                   usage.slowest->name, label_time(usage.slowest->time_ms).text,
                   label_memory(usage.peak_kb).text);
    AUTO_LIST caveats = {0};
    if (text->failures > MAX_DETAILED)
        list_addf(
            &caveats,
            TR("The first %d failures are shown in full; `judge run --only NAME` shows any other.",
               "처음 %d개의 실패만 자세히 보였습니다. 나머지는 `judge run --only 이름`으로 "
               "보세요."),
            MAX_DETAILED);
    wording_caveats(result, &caveats);
    print_lines(output, &caveats);
}

void run_text_finish(RunText *text, const Result *result) {
    if (!text->started)
        run_text_start(text, result);
    AUTO_FREE char *build_failure = explain_build_failure(result);
    for (size_t i = text->next; i < result->case_count && !build_failure; i++)
        if (result->cases[i].verdict != VERDICT_SKIP)
            run_text_case(text, result, i);

    const Output *output = text->output;
    print_newline(output);
    if (build_failure && !(text->judge_error_is_shown && result->verdict == VERDICT_JE)) {
        write_block(output, build_failure);
        print_newline(output);
    } else if (!build_failure && locale_is_korean()) {
        print_line(output, TONE_STRONG, "채점 결과");
    }
    if (result->has_score && !build_failure)
        write_scores(output, result);
    write_verdict(output, result);
    write_summary(output, text, result);
}

void run_text_next_step(const RunText *text, NextStep step, const char *command) {
    static const Translation purposes[] = {
        [NEXT_DOCTOR] = {"check the toolchains and the sandbox", "컴파일러와 샌드박스 점검하기"},
        [NEXT_WATCH] = {"fix the file, and have it judged each time you save",
                        "파일을 고치면서 저장할 때마다 채점하기"},
        [NEXT_STRESS] = {"find the smallest input that breaks it", "틀리는 가장 작은 입력 찾기"},
        [NEXT_DEBUG] = {"look into the first failure", "첫 실패의 원인 살펴보기"},
    };
    fprintf(text->output->stream, TR("\nNext, %s:\n  ", "\n다음 단계, %s:\n  "),
            translate(purposes[step]));
    print_line(text->output, TONE_STRONG, "%s", command);
}

char *run_progress_line(const char *path) {
    return xasprintf(TR("building %s", "%s 빌드 중"), path);
}
