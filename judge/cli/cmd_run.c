#include "base/locale.h"
#include "cli/cli.h"
#include "workflow/watch.h"

#include <unistd.h>

static Status judge_source(const Arguments *arguments, const Source *source) {
    Error error;
    AUTO_PROBLEM_REQUEST request = {0};
    if (!cli_problem_request(arguments, &request, &error))
        return cli_fail(&error);
    AUTO_PROBLEM *problem = setup_problem(&request, source, 1, &error);
    if (!problem)
        return cli_fail(&error);
    AUTO_RESULT *result =
        cli_judge(arguments, problem, source, cli_flag(arguments, "fail-fast") != NULL);
    return verdict_status(result->verdict);
}

static void tell_watcher(const void *context, WatchEvent event) {
    const Arguments *arguments = context;
    const char *path = arguments->operands.items[0];
    if (event == WATCH_STARTING && isatty(STDOUT_FILENO) && !arguments->output_path) {
        fputs("\033[H\033[2J", stdout);
        fflush(stdout);
    }
    if (event == WATCH_CANCELLED)
        cli_note(TR("\n%s changed; starting again.", "\n%s 파일이 바뀌어 다시 시작합니다."), path);
    if (event == WATCH_FINISHED)
        cli_note(TR("\nWatching %s. Save it to judge it again; Ctrl-C stops.",
                    "\n%s 파일을 지켜보고 있습니다. 저장하면 다시 채점하고, Ctrl-C로 끝냅니다."),
                 path);
}

static Status watch(const Arguments *arguments) {
    AUTO_LIST paths = {0};
    list_add(&paths, arguments->operands.items[0]);
    cli_flag_values(arguments, "cases", &paths);
    Error error;
    watch_files(&(Watch){&paths, arguments->argv, tell_watcher, arguments}, &error);
    return cli_fail(&error);
}

Status cmd_run(const Arguments *arguments) {
    Error error;
    AUTO_SOURCE source = {0};
    if (!source_read(&source, arguments->operands.items[0], arguments->language, &error))
        return cli_fail(&error);
    if (cli_flag(arguments, "watch") && !watch_started_us())
        return watch(arguments);
    return judge_source(arguments, &source);
}
