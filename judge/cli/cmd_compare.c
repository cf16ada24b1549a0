#include "base/locale.h"
#include "cli/cli.h"
#include "report/explain.h"
#include "workflow/baseline.h"
#include "workflow/compare.h"

#include <stdlib.h>

typedef struct Field {
    Source *sources;
    Result **results; /* NULL until they are judged */
    size_t count;
} Field;

static void field_free(Field *field) {
    for (size_t i = 0; i < field->count; i++) {
        source_free(&field->sources[i]);
        if (field->results)
            result_free(field->results[i]);
    }
    free(field->sources);
    free(field->results);
}

/* A file that cannot be read is reported, and the others go on. */
static Status read_sources(const Arguments *arguments, Field *field) {
    Status status = STATUS_OK;
    Error error;
    AUTO_LIST files = {0};
    for (size_t i = 0; i < arguments->operands.count; i++)
        if (!compare_list_files(arguments->operands.items[i], arguments->language, &files, &error))
            status = status_max(status, cli_fail(&error));
    for (size_t i = 0; i < files.count; i++) {
        Source source = {0};
        if (source_read(&source, files.items[i], arguments->language, &error)) {
            *ARRAY_PUSH(field->sources, field->count) = source;
        } else {
            source_free(&source);
            status = status_max(status, cli_fail(&error));
        }
    }
    return status;
}

static void show_progress(size_t index, size_t count, const char *path) {
    cli_progress("[%zu/%zu] %s", index + 1, count, path);
}

static void judge_field(const Arguments *arguments, const Problem *problem, Field *field) {
    field->results = xcalloc(field->count, sizeof(Result *));
    cli_progress("%s", TR("building", "빌드 중"));
    CompareRequest request = {
        .problem = problem,
        .sources = field->sources,
        .count = field->count,
        .judging = {.jobs = arguments->jobs, .fail_fast = cli_flag(arguments, "fail-fast") != NULL},
        .on_next = show_progress,
    };
    compare_judge(&request, field->results);
    cli_progress_clear();
}

static void write_report(const Arguments *arguments, const Field *field, const Changes *changes) {
    AUTO_FREE ReportEntry *entries = xcalloc(field->count, sizeof *entries);
    for (size_t i = 0; i < field->count; i++)
        entries[i] = (ReportEntry){field->results[i], buffer_text(&field->sources[i].text), false};
    Report report = {
        .kind = REPORT_COMPARE,
        .entries = entries,
        .entry_count = field->count,
        .notes = changes->lines,
        .extra = changes->json,
    };
    report_write(&arguments->output, arguments->format, &report);

    /* These two formats have no place for notes, and the exit status needs explaining. */
    bool has_notes = arguments->format != FORMAT_CSV && arguments->format != FORMAT_JUNIT;
    for (size_t i = 0; i < changes->lines.count && (!has_notes || arguments->output_path); i++)
        cli_note("%s", changes->lines.items[i]);
}

static Status compare_field(const Arguments *arguments, Field *field) {
    Error error;
    const char *baseline_path = cli_flag(arguments, "baseline");
    AUTO_BASELINE baseline = {0};
    AUTO_PROBLEM_REQUEST request = {0};
    if (!cli_problem_request(arguments, &request, &error))
        return cli_fail(&error);
    AUTO_PROBLEM *problem =
        setup_open_problem(&request, field->sources, field->count, NULL, &error);
    if (!problem ||
        (baseline_path && !baseline_read(&baseline, baseline_path, problem->name, &error)) ||
        !setup_prepare_cases(&request, problem, &error))
        return cli_fail(&error);

    judge_field(arguments, problem, field);
    AUTO_CHANGES changes =
        baseline_path ? baseline_compare(&baseline, field->results, field->count) : (Changes){0};
    write_report(arguments, field, &changes);
    Status status = changes.regressions > 0 ? STATUS_FAILED : STATUS_OK;
    for (size_t i = 0; i < field->count; i++) {
        const Result *result = field->results[i];
        AUTO_FREE char *message = explain_reason(result->reason);
        if (result->verdict == VERDICT_JE && *message)
            cli_note("judge: %s: %s", result->solution, message);
        if (!baseline_path || result->verdict == VERDICT_JE)
            status = status_max(status, verdict_status(result->verdict));
    }
    return status;
}

Status cmd_compare(const Arguments *arguments) {
    AUTO(field_free) Field field = {0};
    Status status = read_sources(arguments, &field);
    return field.count > 0 ? status_max(status, compare_field(arguments, &field)) : status;
}
