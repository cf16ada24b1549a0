#include "base/clock.h"
#include "cli/suggest.h"
#include "report/explain.h"
#include "report/kept.h"
#include "report/location.h"
#include "report/stress.h"
#include "report/stress_others.h"

enum { PROGRESS_EVERY_MS = 80 };

static void show_progress(void *context, const StressProgress *progress) {
    double *shown_at = context;
    if (progress->stage != STRESS_COMPILING) {
        if (clock_now_ms() - *shown_at < PROGRESS_EVERY_MS)
            return;
        *shown_at = clock_now_ms();
    }
    AUTO_FREE char *line = stress_progress_line(progress);
    cli_progress(line);
}

/* --lang is for the solution, and for an --against file whose name gives no language. */
static bool read_sources(const Arguments *arguments, Source *source, Others *against,
                         Error *error) {
    AUTO_LIST paths = {0};
    cli_flag_values(arguments, "against", &paths);
    return source_read(source, arguments->operands.items[0], arguments->language, error) &&
           others_read(against, &paths, source, arguments->language, error);
}

static void suggest_run(const Arguments *arguments, const StressRequest *request,
                        const StressOutcome *outcome) {
    AUTO_BUFFER command = {0};
    suggest_command(&command, arguments, "run", request->source->path);
    suggest_option(&command, "--cases", outcome->saved ? request->save_path : outcome->large_file);
    if (outcome->finding.is_challenge)
        buffer_puts(&command, " --challenge");
    if (outcome->saved)
        cli_note(TR("Saved in %s. To run it: %s", "%s에 저장했습니다. 실행하려면: %s"),
                 request->save_path, buffer_text(&command));
    else
        cli_note(TR("To run the failing input: %s", "실패한 입력을 실행하려면: %s"),
                 buffer_text(&command));
}

static void show_keeping(const StressOutcome *outcome) {
    AUTO_LIST lines = {0};
    if (outcome->keep_error.status != STATUS_OK)
        cli_fail(&outcome->keep_error);
    else if (outcome->kept)
        kept_receipt_lines(&outcome->receipt, &lines);
    else
        list_add(&lines, TR("Nothing was found, so nothing was kept.",
                            "찾은 입력이 없어서 아무것도 보관하지 않았습니다."));
    for (size_t i = 0; i < lines.count; i++)
        cli_note("%s", lines.items[i]);
}

static void show_compile_error(const StressRequest *request, const StressOutcome *outcome) {
    Error error;
    stress_compile_error(request, outcome, &error);
    cli_fail(&error);
    AUTO_FREE char *shown = explain_error(&error);
    location_write_unless_shown(&(Output){.stream = stderr}, request->source->path,
                                outcome->finding.compile_error, shown);
}

static Status run_and_show(const Arguments *arguments, const StressRequest *request) {
    AUTO_STRESS_OUTCOME outcome;
    Error error;
    bool done = stress_run(request, &outcome, &error);
    cli_progress_clear();
    AUTO_LIST warnings = {0};
    if (!done) {
        stress_left_out_lines(request->against, &warnings);
        cli_warn_each(&warnings);
        return cli_fail(&error);
    }
    if (arguments->format == FORMAT_JSON)
        cli_write_json_new(arguments, stress_to_json(request, &outcome));
    if (arguments->format == FORMAT_JSON || outcome.finding.compile_error)
        stress_caveats(request, &outcome, &warnings);
    else
        stress_write_text(&arguments->output, request, &outcome);
    cli_warn_each(&warnings);
    fflush(arguments->output.stream);

    if (outcome.finding.compile_error) {
        show_compile_error(request, &outcome);
    } else if (outcome.save_error.status != STATUS_OK) {
        cli_fail(&outcome.save_error);
    } else if (outcome.saved || outcome.large_file) {
        suggest_run(arguments, request, &outcome);
    }
    if (request->keeps && !outcome.finding.compile_error)
        show_keeping(&outcome);
    return outcome.status;
}

Status cmd_stress(const Arguments *arguments) {
    double shown_at = 0;
    StressOptions options = {STRESS_DEFAULT_SEED, .jobs = arguments->jobs,
                             .on_progress = show_progress, .context = &shown_at};
    AUTO_SOURCE source = {0};
    AUTO_OTHERS against = {0};
    AUTO_PROBLEM_REQUEST problem = {0};
    Error error;
    if (!cli_flag_integer(arguments, "seed", 0, INT64_MAX, &options.seed, &error) ||
        !cli_flag_integer(arguments, "count", 1, INT32_MAX, &options.count, &error) ||
        !read_sources(arguments, &source, &against, &error) ||
        !cli_problem_request(arguments, &problem, &error))
        return cli_fail(&error);
    StressRequest request = {&source,
                             &against,
                             &problem,
                             options,
                             cli_flag(arguments, "save"),
                             cli_flag(arguments, "keep") != NULL};
    return run_and_show(arguments, &request);
}
