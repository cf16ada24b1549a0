#include "cli/run_view.h"

#include "base/shell.h"
#include "cli/suggest.h"
#include "report/explain.h"
#include "report/kept.h"
#include "report/print.h"
#include "report/wording.h"
#include "workflow/model_solutions.h"

static void suggest_next_step(const RunView *view, NextStep step, const Result *result) {
    const Arguments *arguments = view->arguments;
    AUTO_BUFFER line = {0};
    if (step == NEXT_DOCTOR) {
        /* Not translated: a command line. */
        buffer_puts(&line, "judge doctor");
    } else if (step == NEXT_WATCH && !cli_flag(arguments, "watch")) {
        suggest_command(&line, arguments, "run", result->solution);
        shell_quote(&line, "--watch");
    } else if (step == NEXT_OTHER_CASES) {
        suggest_command(&line, arguments, "run", result->solution);
    } else if (step == NEXT_SECOND_SOLUTION) {
        suggest_command(&line, arguments, "stress", result->solution);
        shell_quote(&line, "--against");
        shell_quote(&line, "OTHER");
    } else if (step == NEXT_STRESS || step == NEXT_MORE_INPUTS) {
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

/* Any other format keeps standard output to itself. */
static void show_kept(const RunView *view) {
    AUTO_LIST lines = {0};
    if (view->request.kept)
        kept_receipt_lines(view->request.kept, &lines);
    if (view->arguments->format == FORMAT_TEXT)
        print_lines(&view->arguments->output, &lines);
    for (size_t i = 0; view->arguments->format != FORMAT_TEXT && i < lines.count; i++)
        cli_note("%s", lines.items[i]);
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
        show_kept(view);
        suggest_next_step(view, run_next_step(problem, result), result);
        AUTO_LIST models = {0};
        model_solutions_find(problem, result, &models);
        run_text_model_solutions(&view->text, &models);
    } else {
        report_write_result(&arguments->output, arguments->format, result,
                            buffer_text(&view->source.text));
        show_kept(view);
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
                                .warm = !cli_flag(arguments, "fresh"),
                                .on_start = is_text ? show_start : NULL,
                                .on_case = is_text ? show_case : NULL,
                                .context = view},
                    .details_of_passes = is_text,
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
