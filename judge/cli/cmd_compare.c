#include "cli/cli.h"
#include "report/baseline.h"
#include "report/explain.h"
#include "workflow/compare.h"

static void show_error(void *context, const Error *error) {
    (void)context;
    cli_fail(error);
}

static void show_progress(void *context, const Source *source, size_t index, size_t count) {
    (void)context;
    if (source)
        cli_progress("[%zu/%zu] %s", index + 1, count, source->path);
    else
        cli_progress("%s", TR("building", "빌드 중"));
}

static void show(const Arguments *arguments, const CompareOutcome *outcome) {
    AUTO_FREE ReportEntry *entries = xcalloc(outcome->count, sizeof *entries);
    for (size_t i = 0; i < outcome->count; i++)
        entries[i] =
            (ReportEntry){outcome->results[i], buffer_text(&outcome->sources[i].text), false};
    AUTO_LIST notes = {0};
    AUTO_JSON *changes = NULL;
    if (outcome->changes.count > 0) {
        baseline_describe(&outcome->changes, &notes);
        changes = baseline_changes_json(&outcome->changes);
    }
    report_write(&arguments->output, arguments->format,
                 &(Report){.kind = REPORT_COMPARE,
                           .entries = entries,
                           .entry_count = outcome->count,
                           .notes = notes,
                           .extra = changes});

    /* The notes explain the exit status, and these two formats have no place for them. */
    bool has_notes = arguments->format != FORMAT_CSV && arguments->format != FORMAT_JUNIT;
    for (size_t i = 0; i < notes.count && (!has_notes || arguments->output_path); i++)
        cli_note("%s", notes.items[i]);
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
        .options = {.jobs = arguments->jobs, .fail_fast = cli_flag(arguments, "fail-fast") != NULL},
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
