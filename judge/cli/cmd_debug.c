#include "base/locale.h"
#include "cli/cli.h"
#include "workflow/debug/debug.h"

PRINTF_LIKE(2, 3) static void say(const Arguments *arguments, const char *format, ...) {
    AUTO_BUFFER line = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&line, format, values);
    va_end(values);
    report_write_line(&arguments->output, buffer_text(&line));
}

static void show_clean(const Arguments *arguments, const Diagnosis *diagnosis) {
    size_t total = diagnosis->result->total;
    if (diagnosis->sanitized)
        say(arguments,
            TR("Every case passes, and the sanitizers found nothing in %zu of %zu.",
               "모든 테스트를 통과했고, 새니타이저도 %zu/%zu개에서 문제를 찾지 못했습니다."),
            total - diagnosis->unchecked, total);
    else
        say(arguments, "%s", TR("Every case passes.", "모든 테스트를 통과했습니다."));
    if (diagnosis->unchecked > 0)
        say(arguments, "%s",
            TR("The rest were too slow or too large to check.",
               "나머지는 너무 느리거나 커서 검사하지 못했습니다."));
}

static void show_culprit(const Arguments *arguments, const Diagnosis *diagnosis) {
    const CaseResult *culprit = diagnosis->culprit;
    const char *group = diagnosis->result->groups[culprit->group].name;
    if (diagnosis->hidden)
        say(arguments,
            TR("%s/%s passes only by luck:", "%s/%s 테스트는 운 좋게 통과했을 뿐입니다:"), group,
            culprit->name);
    else
        say(arguments, "%s/%s: %s", group, culprit->name, verdict_code(culprit->verdict));
    report_text_failure(&arguments->output, culprit->failure);
    if (diagnosis->sanitized && !diagnosis->fault_found && culprit->verdict == VERDICT_WA)
        say(arguments, "%s",
            diagnosis->hidden
                ? TR("The answer changes with the build: look for a value that was never set.",
                     "빌드에 따라 답이 달라집니다. 초기화하지 않은 값이 있는지 찾아보세요.")
                : TR("The sanitizers found no fault here. Add --gdb to step through this case.",
                     "새니타이저는 문제를 찾지 못했습니다. --gdb로 한 줄씩 실행해 보세요."));
}

static void show(const Arguments *arguments, const Diagnosis *diagnosis) {
    if (arguments->format != FORMAT_TEXT || diagnosis->result->verdict == VERDICT_CE) {
        ReportEntry entry = {.result = diagnosis->result};
        report_write(&arguments->output, arguments->format,
                     &(Report){.kind = REPORT_RUN, .entries = &entry, .entry_count = 1});
    } else if (diagnosis->culprit) {
        show_culprit(arguments, diagnosis);
    } else {
        show_clean(arguments, diagnosis);
    }
}

static void announce_gdb(const Group *group, const Case *entry) {
    cli_note(TR("Starting gdb on %s/%s.", "%s/%s 테스트로 gdb를 시작합니다."), group->name,
             entry->name);
}

Status cmd_debug(const Arguments *arguments) {
    Error error;
    AUTO_SOURCE source = {0};
    if (!source_read(&source, arguments->operands.items[0], arguments->language, &error))
        return cli_fail(&error);
    AUTO_PROBLEM_REQUEST request = {0};
    if (!cli_problem_request(arguments, &request, &error))
        return cli_fail(&error);
    AUTO_PROBLEM *problem = setup_problem(&request, &source, 1, &error);
    if (!problem)
        return cli_fail(&error);
    if (cli_flag(arguments, "gdb"))
        return debug_in_gdb(problem, &source, arguments->jobs, announce_gdb, &error)
                   ? STATUS_OK
                   : cli_fail(&error);
    AUTO(diagnosis_free) Diagnosis diagnosis;
    if (!debug_diagnose(problem, &source, arguments->jobs, &diagnosis, &error))
        return cli_fail(&error);
    show(arguments, &diagnosis);
    return verdict_status(diagnosis.result->verdict);
}
