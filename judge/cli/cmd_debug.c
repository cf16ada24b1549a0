#include "cli/cli.h"
#include "report/debug.h"

static void announce_gdb(void *context, const Group *group, const Case *entry) {
    (void)context;
    cli_note(TR("Starting gdb on %s/%s.", "%s/%s 테스트로 gdb를 시작합니다."), group->name,
             entry->name);
}

Status cmd_debug(const Arguments *arguments) {
    Error error;
    AUTO_SOURCE source = {0};
    AUTO_PROBLEM_REQUEST problem = {0};
    if (!source_read(&source, arguments->operands.items[0], arguments->language, &error) ||
        !cli_problem_request(arguments, &problem, &error))
        return cli_fail(&error);
    DebugRequest request = {
        .source = &source, .problem = problem, .jobs = arguments->jobs, .on_gdb = announce_gdb};
    if (cli_flag(arguments, "gdb"))
        return debug_in_gdb(&request, &error) ? STATUS_OK : cli_fail(&error);
    AUTO(diagnosis_free) Diagnosis diagnosis = {0};
    if (!debug_diagnose(&request, &diagnosis, &error))
        return cli_fail(&error);
    report_diagnosis(&arguments->output, arguments->format, &diagnosis);
    return result_status(diagnosis.result);
}
