#include "report/feedback_file.h"

#include "base/locale.h"
#include "base/shell.h"
#include "base/text.h"
#include "report/cross_check.h"
#include "report/excerpt.h"
#include "report/explain.h"
#include "workflow/grade/smallest.h"

#include <string.h>

enum { BUILD_LINES = 30, BUILD_LINE_BYTES = 300, MAX_INPUT_IN_COMMAND = 300 };

/* Not translated: command lines. */
static void add_command(Buffer *text, const char *command, const Result *result,
                        const Failure *failure) {
    AUTO_BUFFER line = {0};
    buffer_printf(&line, "judge %s", command);
    shell_quote(&line, result->solution);
    if (result->scope != SCOPE_EXAMPLES) {
        buffer_puts(&line, " -p");
        shell_quote(&line, result->problem);
    }
    AUTO_BUFFER input = {0};
    if (failure && failure->input)
        json_write(&input, failure->input);
    if (input.size > 0 && input.size <= MAX_INPUT_IN_COMMAND) {
        buffer_puts(&line, " --input");
        shell_quote(&line, input.data);
    }
    buffer_putc(text, '\n');
    text_escape(text, line.data, line.size, false);
}

static void add_next_step(Details *details, const Result *result, const Failure *failure) {
    static const struct {
        Translation advice;
        const char *command;
        bool takes_input;
    } STEPS[VERDICT_COUNT] = {
        [VERDICT_WA] = {{"Follow your code on this input by hand, mend it, and run it again:",
                         "이 입력으로 코드를 한 줄씩 따라가 보고, 고친 뒤 다시 실행하세요:"},
                        "run",
                        true},
        [VERDICT_RE] = {{"Find the line on which it goes wrong:",
                         "어느 줄에서 잘못되는지 찾아보세요:"},
                        "debug",
                        true},
        [VERDICT_TLE] =
            {{"See how its time grows with the input, and look for a quicker approach:",
              "입력이 커질 때 시간이 어떻게 늘어나는지 보고, 더 빠른 방법을 찾아보세요:"},
             "stress",
             false},
        [VERDICT_MLE] = {{"Look for what it keeps more of than it needs:",
                          "필요 이상으로 저장하는 것이 있는지 찾아보세요:"},
                         "stress",
                         false},
        [VERDICT_OLE] = {{"Remove the prints, and run it again:",
                          "출력문을 지우고 다시 실행하세요:"},
                         "run",
                         false},
        [VERDICT_CE] = {{"Mend the first error, and run it again:",
                         "첫 번째 오류부터 고치고 다시 실행하세요:"},
                        "run",
                        false},
        [VERDICT_JE] =
            {{"This is not your solution's fault. Whoever grades can see what is lacking:",
              "풀이의 잘못이 아닙니다. 채점하는 컴퓨터에 무엇이 없는지 확인하세요:"},
             NULL,
             false},
    };
    Verdict verdict = result->verdict;
    Buffer *text = details_add(details, TR("next step", "다음 단계"), false);
    buffer_puts(text, translate(STEPS[verdict].advice));
    if (STEPS[verdict].command)
        add_command(text, STEPS[verdict].command, result,
                    STEPS[verdict].takes_input ? failure : NULL);
    else /* Not translated: a command. */
        buffer_puts(text, "\njudge doctor");
}

/* The small case if it has a hint, or else the first failing one that has. NULL for none. */
static const CaseResult *case_with_hint(const Result *result, const CaseResult *small) {
    const CaseResult *found = small->failure->hint ? small : NULL;
    for (size_t i = 0; found == NULL && i < result->case_count; i++) {
        const CaseResult *entry = &result->cases[i];
        found =
            entry->failure && entry->failure->hint && result_fails_at(result, entry) ? entry : NULL;
    }
    return found;
}

/* Sets `what` to a sentence that introduces the details. */
static Details failure_details(const ReportEntry *entry, List *what) {
    const Result *result = entry->result;
    const CaseResult *small = result_is_unbuilt(result) ? NULL : smallest_failing_case(result);
    if (small == NULL) {
        Details details = {0};
        AUTO_FREE char *output = explain_build_failure(result);
        if (output)
            excerpt_lines(details_add(&details, TR("reason", "원인"), false), output,
                          strlen(output), BUILD_LINES, BUILD_LINE_BYTES);
        add_next_step(&details, result, NULL);
        return details;
    }
    const CaseResult *hinted = case_with_hint(result, small);
    if (hinted && (entry->smallest || hinted != small))
        list_addf(what,
                  TR("The hint below is from the failing case %s.",
                     "아래 힌트는 실패한 테스트 %s의 것입니다."),
                  hinted->name);
    if (entry->smallest)
        list_addf(what,
                  TR("The smallest failing input that the judge found (%s):",
                     "채점기가 찾은 가장 작은 반례 (%s):"),
                  wording_verdict(entry->smallest_verdict));
    else
        list_addf(what,
                  TR("The smallest case that fails, %s:", "실패한 테스트 중 가장 작은 것, %s:"),
                  small->name);
    Failure failure = entry->smallest ? *entry->smallest : *small->failure;
    failure.hint = hinted ? hinted->failure->hint : NULL;
    Details details = details_of(&failure, DEPTH_BRIEF);
    add_next_step(&details, result, &failure);
    return details;
}

void feedback_write_file(const Output *output, const DocumentStyle *style,
                         const ReportEntry *entry) {
    const Result *result = entry->result;
    AUTO_FREE char *heading =
        xasprintf("%s: %s", wording_problem(result->problem, result->title), result->solution);
    AUTO_LIST lines = {0};
    list_addf(&lines, "%s%s", label_outcome(result).text, label_passed(result).text);
    if (entry->disagreement)
        list_add(&lines, disagreement_summary(entry->disagreement).text);
    AUTO_DETAILS details = entry->disagreement ? disagreement_details(entry->disagreement)
                                               : failure_details(entry, &lines);
    fputc('\n', output->stream);
    style->heading(output, heading);
    style->lines(output, &lines);
    fputc('\n', output->stream);
    style->details(output, &details);
}
