#include "report/pen.h"
#include "report/verify.h"
#include "report/verify_wording.h"

#include <string.h>

enum { MARK_WIDTH = 9, MAX_LINES = 12 };

static void write_mark(Pen pen, Tone tone, const char *mark) {
    pen_space(pen, 2);
    pen_pad(pen, tone, mark, MARK_WIDTH);
}

/* Writes up to MAX_LINES lines of a text: the first beside the mark, the others aligned under it.
 */
static void write_marked(Pen pen, Tone tone, const char *mark, const char *text) {
    AUTO_LIST lines = {0};
    list_split(&lines, text, "\n");
    for (size_t i = 0; i < lines.count && i <= MAX_LINES; i++) {
        write_mark(pen, tone, i == 0 ? mark : "");
        pen_line(pen, TONE_PLAIN, i < MAX_LINES ? lines.items[i] : "...");
    }
}

static void write_issues(Pen pen, Tone tone, const char *mark, const ProblemIssues *issues) {
    AUTO_LIST texts = {0};
    explain_issues(issues, &texts);
    for (size_t i = 0; i < texts.count; i++)
        write_marked(pen, tone, mark, texts.items[i]);
}

static void write_outcome(Pen pen, const KnownSolution *known) {
    const Result *result = known->result;
    const CaseResult *failure = result_first_failure(result);
    ResultUsage usage = result_usage(result);
    pen_pad(pen, TONE_PLAIN, verdict_code(result->verdict), 5);
    if (failure) {
        AUTO_FREE char *name = case_path_of(result, failure);
        pen_write(pen, TONE_QUIET, name);
    } else if (usage.slowest) {
        pen_printf(pen, TONE_QUIET, "%s, %s", label_time(usage.slowest->time_ms).text,
                   label_memory(usage.peak_kb).text);
    }
    buffer_putc(pen.out, '\n');
}

static char *explain_unexpected(const KnownSolution *known) {
    const Result *result = known->result;
    const CaseResult *failure = result_first_failure(result);
    if (result->verdict == VERDICT_AC)
        return xstrdup(TR("no case catches it; `judge stress` can look for one",
                          "이 풀이를 잡아내는 테스트가 없습니다. `judge stress`로 찾아보세요"));
    if (failure && known->is_reference)
        return NULL; /* the errors list each of its cases */
    return explain_known_solution(known);
}

static void write_solution(Pen pen, const KnownSolution *known, size_t width) {
    if (known->status == KNOWN_AS_EXPECTED)
        write_mark(pen, TONE_GOOD, TR("ok", "정상"));
    else if (known->status == KNOWN_SKIPPED)
        write_mark(pen, TONE_WARNING, TR("skipped", "건너뜀"));
    else
        write_mark(pen, TONE_BAD, TR("FAILED", "실패"));
    pen_pad(pen, TONE_PLAIN, known->name, width + 2);
    if (!known->result) {
        AUTO_FREE char *why = explain_known_solution(known);
        pen_line(pen, TONE_QUIET, why);
        return;
    }
    write_outcome(pen, known);
    AUTO_FREE char *explanation =
        known->status == KNOWN_UNEXPECTED ? explain_unexpected(known) : NULL;
    if (explanation && *explanation)
        write_marked(pen, TONE_PLAIN, "", explanation);
}

static void write_solutions(Pen pen, const KnownSolutions *solutions) {
    size_t width = 0;
    for (size_t i = 0; i < solutions->count; i++)
        if (pen_width(solutions->items[i].name) > width)
            width = pen_width(solutions->items[i].name);
    for (size_t i = 0; i < solutions->count; i++)
        write_solution(pen, &solutions->items[i], width);
}

static void write_survivors(Pen pen, const Mutation *mutation, MutantStatus status) {
    for (size_t i = 0; i < mutation->count; i++) {
        const Mutant *mutant = &mutation->mutants[i];
        if (mutant->status != status)
            continue;
        if (status == MUTANT_MISSED)
            write_mark(pen, TONE_BAD, TR("MISSED", "놓침"));
        else
            write_mark(pen, TONE_QUIET, TR("alike", "동일"));
        pen_printf(pen, TONE_PLAIN, "%d:%d  %s  ", mutant->change.line, mutant->change.column,
                   mutant->change.summary);
        pen_line(pen, TONE_QUIET, mutant->change.changed_line);
    }
}

static void write_proposals(Pen pen, const json_t *proposals) {
    size_t count = json_array_size(proposals);
    if (count > 0)
        pen_line(pen, TONE_STRONG,
                 TR("These cases catch the missed mutants; add them to a case file:",
                    "놓친 변이를 잡아내는 테스트입니다. 테스트 파일에 추가하세요:"));
    for (size_t i = 0; i < count; i++) {
        pen_space(pen, 2);
        json_write(pen.out, json_array_get(proposals, i));
        buffer_puts(pen.out, i + 1 < count ? ",\n" : "\n");
    }
}

static void write_mutation(Pen pen, const Mutation *mutation) {
    size_t caught = mutation_count(mutation, MUTANT_CAUGHT);
    size_t not_compiled = mutation_count(mutation, MUTANT_NOT_COMPILED);
    write_mark(pen, TONE_STRONG, TR("mutants", "변이"));
    pen_printf(pen, TONE_PLAIN,
               TR("the cases catch %zu of %zu (%.1f%%); %zu missed, %zu alike on %lld inputs, "
                  "%zu more do not compile",
                  "테스트가 잡아낸 변이 %zu/%zu (%.1f%%), 놓침 %zu, 동일 %zu (입력 %lld개 기준), "
                  "컴파일되지 않아 제외 %zu"),
               caught, mutation->count - not_compiled, mutation_score(mutation),
               mutation_count(mutation, MUTANT_MISSED), mutation_count(mutation, MUTANT_ALIKE),
               (long long)mutation->inputs, not_compiled);
    buffer_putc(pen.out, '\n');
    write_survivors(pen, mutation, MUTANT_ALIKE);
    write_survivors(pen, mutation, MUTANT_MISSED);
    write_proposals(pen, mutation->proposals);
    if (mutation->maybe_illegal && json_array_size(mutation->proposals) > 0)
        pen_line(pen, TONE_WARNING,
                 TR("The problem states no constraints, so check that these inputs are legal.",
                    "제한사항이 등록되지 않은 문제이므로 올바른 입력인지 확인하세요."));
}

void verification_write_text(const Output *output, const Verification *verification) {
    AUTO_BUFFER text = {0};
    Pen pen = {&text, output->color};
    pen_write(pen, TONE_STRONG, verification->name);
    if (strcmp(verification->name, verification->title) != 0)
        pen_printf(pen, TONE_PLAIN, " (%s)", verification->title);
    if (verification->case_count > 0)
        pen_printf(pen, TONE_PLAIN, TR(": %zu case%s", ": 테스트 %zu개%.0s"),
                   verification->case_count, verification->case_count == 1 ? "" : "s");
    buffer_putc(&text, '\n');
    write_solutions(pen, &verification->solutions);
    write_issues(pen, TONE_BAD, TR("error", "오류"), &verification->errors);
    write_issues(pen, TONE_WARNING, TR("warning", "경고"), &verification->warnings);
    if (verification->mutation)
        write_mutation(pen, verification->mutation);
    buffer_putc(&text, '\n');
    pen_send(pen, output->stream);
}

void verify_summary_write_text(const Output *output, const VerifySummary *summary) {
    AUTO_BUFFER text = {0};
    Pen pen = {&text, output->color};
    pen_printf(pen, summary->failed_problems ? TONE_BAD : TONE_GOOD,
               TR("Problems verified: %zu of %zu.", "검증을 통과한 문제: %zu/%zu."),
               summary->problems - summary->failed_problems, summary->problems);
    pen_printf(pen, TONE_PLAIN,
               TR(" Solutions as expected: %zu. Skipped: %zu. Warnings: %zu.",
                  " 예상대로인 풀이: %zu. 건너뜀: %zu. 경고: %zu."),
               summary->solutions_as_expected, summary->skipped_solutions, summary->warnings);
    buffer_putc(&text, '\n');
    pen_send(pen, output->stream);
}

char *verify_progress_line(const VerifyProgress *progress) {
    static const Translation STAGES[] = {
        [VERIFY_SOLUTIONS] = {"solutions", "풀이"},
        [VERIFY_MUTANTS] = {"mutants", "변이"},
        [VERIFY_SURVIVORS] = {"survivors", "살아남은 변이"},
    };
    return xasprintf("%s: %s %zu/%zu", progress->problem, translate(STAGES[progress->stage]),
                     progress->done, progress->total);
}
