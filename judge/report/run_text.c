/* One solution's report for a terminal. In Korean it is laid out like the site's. */
#include "report/run_text.h"

#include "report/details.h"
#include "report/excerpt.h"
#include "report/explain.h"
#include "report/location.h"
#include "report/print.h"
#include "report/run_summary.h"

#include <signal.h>
#include <string.h>

enum {
    MAX_NAME_WIDTH = 40,
    MAX_DETAILED = 10,
    /* A solution that fails many cases has one fault, which most of their hints are not about. */
    MAX_HINTS = 3,
    INDENT = 8,
    COMPILER_LINES = 120,
    COMPILER_LINE_BYTES = 1000,
    ROWS_AFTER_SUMMARY = 8, /* for the next step, what --watch says and the cursor */
    MIN_FAILURE_ROWS = 4,
};

static void add_block(Buffer *lines, const char *text) {
    excerpt_lines(lines, text, strlen(text), COMPILER_LINES, COMPILER_LINE_BYTES);
    buffer_putc(lines, '\n');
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
    AUTO_BUFFER warnings = {0};
    if (result->verdict != VERDICT_CE && result->compiler_output && *result->compiler_output)
        add_block(&warnings, result->compiler_output);
    fputs(buffer_text(&warnings), output->stream);
    if (locale_is_korean() && !result_is_unbuilt(result))
        print_line(output, TONE_PLAIN, "채점을 시작합니다.");
}

static void write_group(const Output *output, const GroupResult *group) {
    print_newline(output);
    print_text(output, TONE_STRONG, TR("%s", "%s  테스트"), wording_group(group->name));
    print_line(output, TONE_QUIET, TR(" (limits %s)", " (제한 %s)"),
               label_limits(group->limits).text);
}

static void write_english_line(const Output *output, const RunText *text, const Result *result,
                               const CaseResult *entry) {
    bool ran = entry->verdict == VERDICT_AC && entry->unchecked;
    const char *word = entry->verdict == VERDICT_AC        ? "pass"
                       : result_counts_case(result, entry) ? "FAIL"
                                                           : "miss";
    Tone tone = wording_case_tone(result, entry);
    print_spaces(output, 2);
    print_padded(output, tone, ran ? "ran" : word, 6);
    print_padded(output, tone, ran ? "" : verdict_code(entry->verdict), 5);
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

static void write_korean_line(const Output *output, const RunText *text, const Result *result,
                              const CaseResult *entry) {
    const char *reason = site_reason(entry);
    Label usage = label_printf("%.2fms, %s", reason ? entry->time_ms : entry->call_ms,
                               label_memory(entry->memory_kb).text);
    const char *word = entry->verdict != VERDICT_AC ? "실패" : entry->unchecked ? "실행" : "통과";
    Label outcome = label_printf("%s (%s)", word, reason ? reason : usage.text);
    fprintf(output->stream, "테스트 %zu 〉\t", text->number + entry->dropped);
    print_padded(output, wording_case_tone(result, entry), outcome.text, 22);
    print_text(output, TONE_QUIET, "  %s", entry->name);
    if (reason)
        print_text(output, TONE_QUIET, " (%s)", usage.text);
}

static void write_details(const Output *output, RunText *text, const Result *result,
                          const CaseResult *entry) {
    Failure shown = *entry->failure;
    bool is_alone = result->case_count == 1;
    if (entry->verdict == VERDICT_AC && !is_alone && !entry->unchecked) {
        details_write(output, &(Failure){.out = shown.out, .err = shown.err}, DEPTH_FULL, INDENT);
    } else if (++text->failures > MAX_DETAILED) {
        print_spaces(output, INDENT);
        AUTO_FREE char *reason = details_reason(&shown);
        fprintf(output->stream, "%s\n", reason);
    } else {
        if (shown.hint && result_counts_case(result, entry) && !result_is_kept(result, entry) &&
            ++text->hints > MAX_HINTS)
            shown.hint = NULL;
        details_write(output, &shown, is_alone ? DEPTH_FULL : DEPTH_BRIEF, INDENT);
    }
}

static void add_case_lines(Buffer *lines, RunText *text, const Result *result,
                           const CaseResult *entry) {
    Output output = print_to_buffer(lines, text->output->color);
    if (locale_is_korean())
        write_korean_line(&output, text, result, entry);
    else
        write_english_line(&output, text, result, entry);
    if (entry->challenge)
        print_text(&output, TONE_QUIET, "%s", wording_challenge_mark(entry));
    print_newline(&output);
    if (entry->failure)
        write_details(&output, text, result, entry);
    fclose(output.stream);
}

void run_text_case(RunText *text, const Result *result, size_t index) {
    const CaseResult *entry = &result->cases[index];
    if (text->next == 0 || result->cases[text->next - 1].group != entry->group) {
        write_group(text->output, &result->groups[entry->group]);
        text->rows_since_failure += 2;
        text->number = 0;
    }
    text->next = index + 1;
    text->number++;
    /* Gathered first, so that a case's lines reach a terminal together. */
    AUTO_BUFFER lines = {0};
    add_case_lines(&lines, text, result, entry);
    fputs(buffer_text(&lines), text->output->stream);
    if (text->window.rows == 0)
        return;
    if (text->first_failure.size == 0 && result_fails_at(result, entry)) {
        buffer_puts(&text->first_failure, buffer_text(&lines));
        text->rows_since_failure = 0;
    }
    text->rows_since_failure += window_rows_taken(buffer_text(&lines), text->window.columns);
}

static void add_summary(Buffer *summary, const RunText *text, const Result *result) {
    AUTO_LIST remarks = {0};
    if (text->failures > MAX_DETAILED)
        list_addf(
            &remarks,
            TR("The first %d failures are shown in full; `judge run --only NAME` shows any other.",
               "처음 %d개의 실패만 자세히 보였습니다. 나머지는 `judge run --only 이름`으로 "
               "보세요."),
            MAX_DETAILED);
    if (text->max_timeouts > 0 && !result_is_unbuilt(result) && text->next < result->case_count)
        list_addf(&remarks,
                  TR("Stopped after %d timeouts. To run every case, add --all-cases.",
                     "시간 초과가 %d번 나서 멈췄습니다. 모든 테스트를 실행하려면 --all-cases를 "
                     "붙이세요."),
                  text->max_timeouts);
    Output output = print_to_buffer(summary, text->output->color);
    location_write_cases(&output, result);
    fflush(output.stream);
    if (summary->size > 0)
        print_newline(&output);
    run_summary_write(&output, result, &remarks);
    fclose(output.stream);
}

/* The part of the window that stays visible above the summary. */
static Window room_above(const RunText *text, const Buffer *summary) {
    size_t taken =
        window_rows_taken(buffer_text(summary), text->window.columns) + ROWS_AFTER_SUMMARY;
    bool fits = text->window.rows >= taken + MIN_FAILURE_ROWS;
    return (Window){fits ? text->window.rows - taken : MIN_FAILURE_ROWS, text->window.columns};
}

/* Appends what must be seen right above the summary: the build's errors, or a first failure that
 * has scrolled out of the window. */
static void add_lead_in(Buffer *lines, const RunText *text, const Result *result, Window room) {
    AUTO_FREE char *build_failure = explain_build_failure(result);
    if (build_failure && !(text->judge_error_is_shown && result->verdict == VERDICT_JE))
        add_block(lines, build_failure);
    else if (text->first_failure.size > 0 && text->rows_since_failure > room.rows)
        buffer_puts(lines, buffer_text(&text->first_failure));
    if (text->window.rows > 0)
        window_cut(lines, room);
    AUTO_FREE char *shown = xstrdup(buffer_text(lines));
    Output output = print_to_buffer(lines, text->output->color);
    location_write_unless_shown(&output, result->solution, result->reason, shown);
    fclose(output.stream);
}

void run_text_finish(RunText *text, const Result *result) {
    if (!text->started)
        run_text_start(text, result);
    for (size_t i = text->next; i < result->case_count && !result_is_unbuilt(result); i++)
        if (result->cases[i].verdict != VERDICT_SKIP)
            run_text_case(text, result, i);

    AUTO_BUFFER summary = {0};
    AUTO_BUFFER lead_in = {0};
    add_summary(&summary, text, result);
    add_lead_in(&lead_in, text, result, room_above(text, &summary));
    fprintf(text->output->stream, "\n%s%s%s", buffer_text(&lead_in), lead_in.size > 0 ? "\n" : "",
            buffer_text(&summary));
    buffer_free(&text->first_failure);
}

void run_text_next_step(const RunText *text, NextStep step, const char *command) {
    static const Translation purposes[] = {
        [NEXT_DOCTOR] = {"check the toolchains and the sandbox", "컴파일러와 샌드박스 점검하기"},
        [NEXT_WATCH] = {"fix the file, and have it judged each time you save",
                        "파일을 고치면서 저장할 때마다 채점하기"},
        [NEXT_OTHER_CASES] = {"run the other cases", "나머지 테스트 실행하기"},
        [NEXT_SECOND_SOLUTION] =
            {"submit it on the site, or compare it with a second solution, OTHER, on generated "
             "inputs",
             "사이트에 제출하거나, 다른 풀이(OTHER)와 생성한 입력으로 비교하기"},
        [NEXT_MORE_INPUTS] = {"compare it with the reference on generated inputs",
                              "생성한 입력으로 기준 풀이와 비교하기"},
        [NEXT_STRESS] = {"find the smallest input that breaks it", "틀리는 가장 작은 입력 찾기"},
        [NEXT_DEBUG] = {"look into the first failure", "첫 실패의 원인 살펴보기"},
    };
    fprintf(text->output->stream, TR("\nNext, %s:\n  ", "\n다음 단계, %s:\n  "),
            translate(purposes[step]));
    print_line(text->output, TONE_STRONG, "%s", command);
}

void run_text_model_solutions(const RunText *text, const List *paths) {
    if (paths->count > 0)
        fputs(TR("\nOther solutions to read:\n", "\n읽어 볼 만한 다른 풀이:\n"),
              text->output->stream);
    for (size_t i = 0; i < paths->count; i++)
        print_line(text->output, TONE_PLAIN, "  %s", paths->items[i]);
}

char *run_progress_line(const char *path) {
    return xasprintf(TR("building %s", "%s 빌드 중"), path);
}

char *making_progress_line(const CaseProgress *progress) {
    if (!progress->name)
        return xasprintf(TR("reading %s, to keep it ready", "%s 파일을 읽어 캐시에 넣는 중"),
                         progress->group);
    return xasprintf(TR("%s: making case %zu of %zu, %s/%s", "%s: 테스트 만드는 중 %zu/%zu, %s/%s"),
                     progress->problem, progress->begun, progress->total, progress->group,
                     progress->name);
}
