/* One solution's report for a terminal. In Korean it is laid out like the site's. */
#include "report/run_text.h"

#include "report/details.h"
#include "report/excerpt.h"
#include "report/explain.h"
#include "report/pen.h"

#include <signal.h>
#include <string.h>

enum { MAX_NAME_WIDTH = 40, MAX_DETAILED = 10, COMPILER_LINES = 120, COMPILER_LINE_BYTES = 1000 };

static void write_details(Pen pen, const Failure *failure, Depth depth, int indent) {
    AUTO_DETAILS details = details_of(failure, depth);
    details_write(pen.out, &details, indent, pen.color);
}

void report_text_failure(const Output *output, const Failure *failure) {
    AUTO_BUFFER out = {0};
    Pen pen = {&out, output->color};
    write_details(pen, failure, DEPTH_FULL, 2);
    pen_send(pen, output->stream);
}

static void write_block(Pen pen, const char *text) {
    excerpt_lines(pen.out, text, strlen(text), COMPILER_LINES, COMPILER_LINE_BYTES);
    buffer_putc(pen.out, '\n');
}

static void write_title(Pen pen, const Result *result) {
    pen_write(pen, TONE_STRONG, TR(result->problem, result->title));
    if (strcmp(result->problem, result->title) != 0)
        pen_printf(pen, TONE_PLAIN, " (%s)", TR(result->title, result->problem));
    pen_printf(pen, TONE_PLAIN, ": %s", result->solution);
    buffer_putc(pen.out, '\n');
}

void run_text_start(RunText *text, const Result *result) {
    for (size_t i = 0; i < result->case_count && text->name_width < MAX_NAME_WIDTH; i++) {
        size_t width = pen_width(result->cases[i].name);
        if (width > text->name_width)
            text->name_width = width < MAX_NAME_WIDTH ? width : MAX_NAME_WIDTH;
    }
    text->started = true;

    AUTO_BUFFER out = {0};
    Pen pen = {&out, text->output->color};
    write_title(pen, result);
    if (result->verdict != VERDICT_CE && result->compiler_output && *result->compiler_output)
        write_block(pen, result->compiler_output);
    if (locale_is_korean() && !result_is_unbuilt(result))
        pen_line(pen, TONE_PLAIN, "채점을 시작합니다.");
    pen_send(pen, text->output->stream);
}

static void write_group(Pen pen, const GroupResult *group) {
    buffer_putc(pen.out, '\n');
    pen_printf(pen, TONE_STRONG, TR("%s", "%s  테스트"), wording_group(group->name));
    pen_printf(pen, TONE_QUIET, TR(" (limits %s)", " (제한 %s)"), label_limits(group->limits).text);
    buffer_putc(pen.out, '\n');
}

static void write_english_line(Pen pen, const RunText *text, const CaseResult *entry) {
    pen_space(pen, 2);
    pen_pad(pen, wording_tone(entry->verdict), entry->verdict == VERDICT_AC ? "pass" : "FAIL", 6);
    pen_pad(pen, wording_tone(entry->verdict), verdict_code(entry->verdict), 5);
    pen_pad(pen, TONE_PLAIN, entry->name, text->name_width);
    pen_printf(pen, TONE_QUIET, " %9s %8s", label_time(entry->time_ms).text,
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

static void write_korean_line(Pen pen, const RunText *text, const CaseResult *entry) {
    const char *reason = site_reason(entry);
    Label usage = label_printf("%.2fms, %s", reason ? entry->time_ms : entry->call_ms,
                               label_memory(entry->memory_kb).text);
    Label outcome = label_printf("%s (%s)", entry->verdict == VERDICT_AC ? "통과" : "실패",
                                 reason ? reason : usage.text);
    buffer_printf(pen.out, "테스트 %zu 〉\t", text->number);
    pen_pad(pen, wording_tone(entry->verdict), outcome.text, 22);
    pen_printf(pen, TONE_QUIET, "  %s", entry->name);
    if (reason)
        pen_printf(pen, TONE_QUIET, " (%s)", usage.text);
}

static void write_failure(Pen pen, RunText *text, const Result *result, const Failure *failure) {
    enum { INDENT = 8 };
    if (++text->failures <= MAX_DETAILED) {
        write_details(pen, failure, result->case_count == 1 ? DEPTH_FULL : DEPTH_BRIEF, INDENT);
        return;
    }
    pen_space(pen, INDENT);
    details_write_reason(pen.out, failure);
    buffer_putc(pen.out, '\n');
}

void run_text_case(RunText *text, const Result *result, size_t index) {
    const CaseResult *entry = &result->cases[index];
    AUTO_BUFFER out = {0};
    Pen pen = {&out, text->output->color};
    if (text->next == 0 || result->cases[text->next - 1].group != entry->group) {
        write_group(pen, &result->groups[entry->group]);
        text->number = 0;
    }
    text->next = index + 1;
    text->number++;
    if (locale_is_korean())
        write_korean_line(pen, text, entry);
    else
        write_english_line(pen, text, entry);
    buffer_putc(&out, '\n');
    if (entry->failure)
        write_failure(pen, text, result, entry->failure);
    pen_send(pen, text->output->stream);
}

static void write_verdict(Pen pen, const Result *result) {
    pen_printf(pen, wording_tone(result->verdict), "%s (%s)", verdict_code(result->verdict),
               wording_verdict(result->verdict));
    if (!result_is_unbuilt(result))
        pen_printf(pen, TONE_PLAIN, TR(": %zu of %zu passed", ": %zu / %zu 통과"), result->passed,
                   result->total);
    size_t skipped = 0;
    for (size_t i = 0; i < result->case_count; i++)
        skipped += result->cases[i].verdict == VERDICT_SKIP;
    if (skipped > 0 && !result_is_unbuilt(result))
        pen_printf(pen, TONE_PLAIN, TR(", %zu not run", ", %zu개 실행 안 함"), skipped);
    const CaseResult *first = result_first_failure(result);
    if (first && result->case_count > 1)
        pen_printf(pen, TONE_PLAIN, TR("; first failure: %s", ", 첫 실패: %s"), first->name);
    buffer_putc(pen.out, '\n');
}

static void write_scores(Pen pen, const Result *result) {
    for (size_t i = 0; i < result->group_count && result->group_count > 1; i++) {
        const GroupResult *group = &result->groups[i];
        if (group->full_score <= 0)
            continue;
        pen_printf(pen, TONE_PLAIN, "%s: %s", wording_group(group->name),
                   label_score(group->score, group->full_score).text);
        if (!locale_is_korean())
            buffer_printf(pen.out, " / %.1f", group->full_score);
        buffer_putc(pen.out, '\n');
    }
    double full_score = full_score_of(result);
    pen_printf(pen, TONE_STRONG, TR("score: %s / %.1f", "합계: %s / %.1f"),
               label_score(result->score, full_score).text, full_score);
    buffer_putc(pen.out, '\n');
}

static void write_summary(Pen pen, const RunText *text, const Result *result) {
    ResultUsage usage = result_usage(result);
    if (usage.slowest && result->case_count > 1) {
        pen_printf(pen, TONE_QUIET,
                   TR("slowest: %s, %s; peak memory: %s",
                      "가장 느린 테스트: %s (CPU %s), 최대 메모리: %s"),
                   usage.slowest->name, label_time(usage.slowest->time_ms).text,
                   label_memory(usage.peak_kb).text);
        buffer_putc(pen.out, '\n');
    }
    AUTO_LIST caveats = {0};
    if (text->failures > MAX_DETAILED)
        list_addf(
            &caveats,
            TR("The first %d failures are shown in full; `judge run --only NAME` shows any other.",
               "처음 %d개의 실패만 자세히 보였습니다. 나머지는 `judge run --only 이름`으로 "
               "보세요."),
            MAX_DETAILED);
    wording_caveats(result, &caveats);
    for (size_t i = 0; i < caveats.count; i++)
        pen_line(pen, TONE_PLAIN, caveats.items[i]);
}

void run_text_finish(RunText *text, const Result *result) {
    if (!text->started)
        run_text_start(text, result);
    AUTO_FREE char *build_failure = explain_build_failure(result);
    for (size_t i = text->next; i < result->case_count && !build_failure; i++)
        if (result->cases[i].verdict != VERDICT_SKIP)
            run_text_case(text, result, i);

    AUTO_BUFFER out = {0};
    Pen pen = {&out, text->output->color};
    buffer_putc(&out, '\n');
    if (build_failure && !(text->judge_error_is_shown && result->verdict == VERDICT_JE)) {
        write_block(pen, build_failure);
        buffer_putc(&out, '\n');
    } else if (!build_failure && locale_is_korean()) {
        pen_line(pen, TONE_STRONG, "채점 결과");
    }
    if (result->has_score && !build_failure)
        write_scores(pen, result);
    write_verdict(pen, result);
    write_summary(pen, text, result);
    pen_send(pen, text->output->stream);
}

void run_text_next_step(const RunText *text, NextStep step, const char *command) {
    static const Translation purposes[] = {
        [NEXT_DOCTOR] = {"check the toolchains and the sandbox", "컴파일러와 샌드박스 점검하기"},
        [NEXT_WATCH] = {"fix the file, and have it judged each time you save",
                        "파일을 고치면서 저장할 때마다 채점하기"},
        [NEXT_STRESS] = {"find the smallest input that breaks it", "틀리는 가장 작은 입력 찾기"},
        [NEXT_DEBUG] = {"look into the first failure", "첫 실패의 원인 살펴보기"},
    };
    AUTO_BUFFER out = {0};
    Pen pen = {&out, text->output->color};
    buffer_printf(&out, TR("\nNext, %s:\n  ", "\n다음 단계, %s:\n  "), translate(purposes[step]));
    pen_line(pen, TONE_STRONG, command);
    pen_send(pen, text->output->stream);
}
