#include "base/clock.h"
#include "cli/suggest.h"
#include "report/stress.h"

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
static bool read_sources(const Arguments *arguments, Source *source, Source *against,
                         Error *error) {
    const char *path = cli_flag(arguments, "against");
    return source_read(source, arguments->operands.items[0], arguments->language, error) &&
           (!path ||
            source_read(against, path, language_of_path(path) ? NULL : arguments->language, error));
}

static void suggest_run(const Arguments *arguments, const StressRequest *request) {
    AUTO_BUFFER command = {0};
    suggest_command(&command, arguments, "run", request->source->path);
    suggest_option(&command, "--cases", request->save_path);
    cli_note(TR("Saved in %s. To run it: %s", "%s에 저장했습니다. 실행하려면: %s"),
             request->save_path, buffer_text(&command));
}

static Status run_and_show(const Arguments *arguments, const StressRequest *request) {
    AUTO_STRESS_OUTCOME outcome;
    Error error;
    bool done = stress_run(request, &outcome, &error);
    cli_progress_clear();
    if (!done)
        return cli_fail(&error);
    AUTO_LIST warnings = {0};
    if (arguments->format == FORMAT_JSON)
        cli_write_json_new(arguments, stress_to_json(request, &outcome));
    if (arguments->format == FORMAT_JSON || outcome.finding.compile_error)
        stress_caveats(request, &outcome, &warnings);
    else
        stress_write_text(&arguments->output, request, &outcome);
    cli_warn_each(&warnings);
    fflush(arguments->output.stream);

    if (outcome.finding.compile_error) {
        stress_compile_error(request, &outcome, &error);
        cli_fail(&error);
    } else if (outcome.save_error.status != STATUS_OK) {
        cli_fail(&outcome.save_error);
    } else if (outcome.saved) {
        suggest_run(arguments, request);
    }
    return outcome.status;
}

Status cmd_stress(const Arguments *arguments) {
    double shown_at = 0;
    StressOptions options = {STRESS_DEFAULT_SEED, .jobs = arguments->jobs,
                             .on_progress = show_progress, .context = &shown_at};
    AUTO_SOURCE source = {0};
    AUTO_SOURCE against = {0};
    AUTO_PROBLEM_REQUEST problem = {0};
    Error error;
    if (!cli_flag_integer(arguments, "seed", 0, INT64_MAX, &options.seed, &error) ||
        !cli_flag_integer(arguments, "count", 1, INT32_MAX, &options.count, &error) ||
        !read_sources(arguments, &source, &against, &error) ||
        !cli_problem_request(arguments, &problem, &error))
        return cli_fail(&error);
    StressRequest request = {&source, against.path ? &against : NULL, &problem, options,
                             cli_flag(arguments, "save")};
    return run_and_show(arguments, &request);
}
