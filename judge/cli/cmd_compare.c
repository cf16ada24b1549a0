#include "cli/cli.h"
#include "report/compare.h"
#include "report/explain.h"

static void show_error(void *context, const Error *error) {
    (void)context;
    cli_fail(error);
}

static void show_progress(void *context, const Source *source, size_t index, size_t count) {
    (void)context;
    AUTO_FREE char *line = compare_progress_line(source, index, count);
    cli_progress(line);
}

static void show(const Arguments *arguments, const CompareOutcome *outcome) {
    compare_write(&arguments->output, arguments->format, outcome);
    /* The changes explain the exit status, so they are shown even when the report goes to a file or
     * has no place for them. */
    AUTO_LIST changes = {0};
    if (arguments->output_path || arguments->format == FORMAT_CSV ||
        arguments->format == FORMAT_JUNIT)
        compare_describe_changes(&outcome->changes, &changes);
    for (size_t i = 0; i < changes.count; i++)
        cli_note("%s", changes.items[i]);
    for (size_t i = 0; i < outcome->count; i++) {
        const Result *result = outcome->results[i];
        AUTO_FREE char *failure =
            result->verdict == VERDICT_JE ? explain_build_failure(result) : NULL;
        if (failure)
            cli_note("judge: %s: %s", result->solution, failure);
    }
}

Status cmd_compare(const Arguments *arguments) {
    Error error;
    AUTO_PROBLEM_REQUEST problem = {0};
    if (!cli_problem_request(arguments, &problem, &error))
        return cli_fail(&error);
    CompareRequest request = {
        .paths = &arguments->operands,
        .language = arguments->language,
        .problem = problem,
        .baseline = cli_flag(arguments, "baseline"),
        .options = {.jobs = arguments->jobs,
                    .fail_fast = cli_flag(arguments, "fail-fast") != NULL,
                    .warm = !cli_flag(arguments, "fresh")},
        .on_error = show_error,
        .on_progress = show_progress,
    };
    AUTO_COMPARE_OUTCOME outcome = {0};
    if (!compare_solutions(&request, &outcome, &error))
        return status_max(outcome.status, cli_fail(&error));
    cli_progress_clear();
    if (outcome.results)
        show(arguments, &outcome);
    return outcome.status;
}
