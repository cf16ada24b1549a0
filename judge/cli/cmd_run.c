#include "cli/run_view.h"
#include "workflow/keep_input.h"
#include "workflow/watch.h"

#include <sys/ioctl.h>
#include <unistd.h>

/* An endless loop would otherwise keep a person waiting for minutes. */
enum { MAX_TIMEOUTS_ON_TERMINAL = 3 };

static bool is_on_terminal(const Arguments *arguments) {
    return !arguments->output_path && isatty(STDOUT_FILENO);
}

static void show_watch_event(const void *context, WatchEvent event) {
    const Arguments *arguments = context;
    const char *path = arguments->operands.items[0];
    if (event == WATCH_STARTING && is_on_terminal(arguments)) {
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
    watch_files(&(Watch){&paths, arguments->argv, show_watch_event, arguments}, &error);
    return cli_fail(&error);
}

static void suit_terminal(RunView *view) {
    const Arguments *arguments = view->arguments;
    if (!cli_flag(arguments, "all-cases") && !view->request.options.fail_fast)
        view->request.options.max_timeouts = view->text.max_timeouts = MAX_TIMEOUTS_ON_TERMINAL;
    struct winsize size;
    if (cli_flag(arguments, "watch") && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0)
        view->text.window = (Window){size.ws_row, size.ws_col};
}

Status cmd_run(const Arguments *arguments) {
    Error error;
    AUTO_RUN_VIEW view;
    if (!run_view_open(&view, arguments, &error))
        return cli_fail(&error);
    KeptReceipt receipt;
    view.request.kept = cli_flag(arguments, "keep") ? &receipt : NULL;
    if (view.request.kept && !keep_input_check(&view.request.problem.cases, &error))
        return cli_fail(&error);
    if (cli_flag(arguments, "watch") && !is_run_of_watcher())
        return watch(arguments);
    if (arguments->format == FORMAT_TEXT && is_on_terminal(arguments))
        suit_terminal(&view);
    AUTO_RESULT *result = run_solution(&view.request, &error);
    return result ? result_status(result) : cli_fail(&error);
}
