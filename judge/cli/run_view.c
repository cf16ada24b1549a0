#include "cli/run_view.h"

#include "report/explain.h"
#include "report/wording.h"

static void add_option(Buffer *line, const char *option, const char *value) {
    cli_quote(line, option);
    cli_quote(line, value);
}

/* Appends `judge COMMAND FILE` with the options that chose the problem, language and limits. */
static void suggest_command(Buffer *line, const Arguments *arguments, const char *command,
                            const char *file) {
    AUTO_FREE char *operand = xasprintf("%s%s", file[0] == '-' ? "./" : "", file);
    buffer_printf(line, "judge %s", command);
    cli_quote(line, operand);
    if (arguments->problems.count > 0)
        add_option(line, "-p", arguments->problems.items[0]);
    if (arguments->language)
        add_option(line, "--lang", arguments->language->name);
    if (arguments->limits.time_ms)
        buffer_printf(line, " --time-limit %ldms", arguments->limits.time_ms);
    if (arguments->limits.memory_mb)
        buffer_printf(line, " --memory-limit %ldM", arguments->limits.memory_mb);
}

static void suggest_case(Buffer *line, const Arguments *arguments, const char *command,
                         const Result *result, const CaseResult *entry) {
    suggest_command(line, arguments, command, result->solution);
    static const char *const carried[] = {"cases", "input", "expect"};
    for (size_t i = 0; i < COUNT_OF(carried); i++) {
        AUTO_LIST values = {0};
        cli_flag_values(arguments, carried[i], &values);
        for (size_t j = 0; j < values.count; j++)
            add_option(line, label_printf("--%s", carried[i]).text, values.items[j]);
    }
    AUTO_FREE char *name = case_path_of(result, entry);
    if (result->case_count > 1 || cli_flag(arguments, "only"))
        add_option(line, "--only", name);
}

static void suggest_next_step(const RunView *view, NextStep step, const Result *result) {
    const Arguments *arguments = view->arguments;
    AUTO_BUFFER line = {0};
    if (step == NEXT_DOCTOR) {
        /* Not translated: a command line. */
        buffer_puts(&line, "judge doctor");
    } else if (step == NEXT_WATCH && !cli_flag(arguments, "watch")) {
        suggest_command(&line, arguments, "run", result->solution);
        cli_quote(&line, "--watch");
    } else if (step == NEXT_STRESS) {
        suggest_command(&line, arguments, "stress", result->solution);
    } else if (step == NEXT_DEBUG) {
        suggest_case(&line, arguments, "debug", result, result_first_failure(result));
    }
    if (line.size > 0)
        run_text_next_step(&view->text, step, buffer_text(&line));
}

static void show_build(void *context) {
    const RunView *view = context;
    AUTO_FREE char *line = run_progress_line(view->source.path);
    cli_progress(line);
}

static void show_start(void *context, const Result *result) {
    RunView *view = context;
    cli_progress_clear();
    run_text_start(&view->text, result);
    cli_flush(view->arguments);
}

static void show_case(void *context, const Result *result, size_t index) {
    RunView *view = context;
    run_text_case(&view->text, result, index);
    cli_flush(view->arguments);
}

static void show_result(void *context, const Problem *problem, const Result *result) {
    RunView *view = context;
    const Arguments *arguments = view->arguments;
    cli_progress_clear();
    AUTO_FREE char *failure = result->verdict == VERDICT_JE ? explain_build_failure(result) : NULL;
    if (failure)
        cli_note("judge: %s", failure);
    if (arguments->format == FORMAT_TEXT) {
        run_text_finish(&view->text, result);
        suggest_next_step(view, run_next_step(problem, result), result);
    } else {
        report_write_result(&arguments->output, arguments->format, result,
                            buffer_text(&view->source.text));
    }
}

bool run_view_open(RunView *view, const Arguments *arguments, Error *error) {
    bool is_text = arguments->format == FORMAT_TEXT;
    *view = (RunView){
        .arguments = arguments,
        .text = {.output = &arguments->output, .judge_error_is_shown = true},
        .request = {.source = &view->source,
                    .options = {.jobs = arguments->jobs,
                                .fail_fast = cli_flag(arguments, "fail-fast") != NULL,
                                .on_start = is_text ? show_start : NULL,
                                .on_case = is_text ? show_case : NULL,
                                .context = view},
                    .details_of_lone_case = is_text,
                    .on_build = show_build,
                    .on_finish = show_result},
    };
    return source_read(&view->source, arguments->operands.items[0], arguments->language, error) &&
           cli_problem_request(arguments, &view->request.problem, error);
}

void run_view_free(RunView *view) {
    source_free(&view->source);
    problem_request_free(&view->request.problem);
}
