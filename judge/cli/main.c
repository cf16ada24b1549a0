#include "base/temp.h"
#include "base/version.h"
#include "cli/complete.h"
#include "cli/help.h"
#include "cli/output.h"
#include "serve/api/routes.h"
#include "serve/serve.h"

#include <signal.h>
#include <string.h>

static Status dispatch(Invocation *invocation) {
    if (invocation->version) {
        puts("judge " JUDGE_VERSION);
        return STATUS_OK;
    }
    if (invocation->help) {
        if (invocation->command)
            help_write_command(stdout, invocation->command);
        else
            help_write_overview(stdout);
        return STATUS_OK;
    }
    Error error;
    if (!format_prepare(invocation->arguments.format, &error) || !output_open(invocation, &error))
        return cli_fail(&error);
    return invocation->command->run(&invocation->arguments);
}

int main(int argc, char **argv) {
    alloc_init();
    /* When the reader of a pipe has left, SIGPIPE ends the judge quietly, as it does any filter.
     * Some parents, such as systemd, pass it on as ignored. */
    signal(SIGPIPE, SIG_DFL);
    temp_init();
    locale_set(locale_from_environment());
    output_guard_descriptors();
    if (argc < 2) {
        help_write_overview(stderr);
        return STATUS_BAD_INPUT;
    }
    if (argc > 2 && strcmp(argv[1], COMPLETE_COMMAND) == 0) {
        complete_write(stdout, argv + 2, (size_t)argc - 2);
        return output_close(STATUS_OK);
    }
    if (argc == 3 && strcmp(argv[1], SERVE_WORKER_COMMAND) == 0)
        return api_answer(argv[2]);

    AUTO(invocation_free) Invocation invocation = {0};
    Error error;
    if (!invocation_parse(&invocation, argc, argv, &error))
        return cli_fail(&error);
    return output_close(dispatch(&invocation));
}
