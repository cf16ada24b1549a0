#include "cli/cli.h"
#include "serve/browser.h"
#include "serve/serve.h"

enum { MAX_PORT = 65535 };

static void announce(const void *context, const char *address, int port, const char *folder) {
    const Arguments *arguments = context;
    fprintf(arguments->output.stream, "%s\n", address);
    cli_flush(arguments);
    if (port != SERVE_DEFAULT_PORT && !cli_flag(arguments, "port"))
        cli_note(TR("Port %d is taken, perhaps by another `judge serve`.",
                    "%d번 포트는 사용 중입니다. 다른 `judge serve`가 실행 중일 수 있습니다."),
                 SERVE_DEFAULT_PORT);
    cli_note(TR("Your solutions are saved in %s. Ctrl-C stops the server.",
                "풀이는 %s 폴더에 저장됩니다. Ctrl-C로 서버를 끝냅니다."),
             folder);
    cli_warn_of_sandbox(arguments);
    if (!cli_flag(arguments, "no-open") && !browser_open(address))
        cli_note(TR("No browser could be started; open the address above yourself.",
                    "브라우저를 열지 못했습니다. 위의 주소를 직접 여세요."));
}

static bool check_options(const Arguments *arguments, Error *error) {
    const char *user = cli_flag(arguments, "user");
    if (arguments->no_sandbox)
        return fail_input(
            error, "the page runs solutions only in the sandbox; drop --no-sandbox",
            "페이지에서는 풀이를 샌드박스 안에서만 실행합니다. --no-sandbox를 빼세요");
    if (arguments->output_path)
        return fail_input(error, "`judge serve` writes no report; drop -o",
                          "`judge serve`는 보고서를 쓰지 않습니다. -o를 빼세요");
    return !user || *user ||
           fail_input(error, "--user needs a name that is not empty",
                      "--user에는 비어 있지 않은 이름이 필요합니다");
}

Status cmd_serve(const Arguments *arguments) {
    int64_t port = SERVE_PORT_UNSET;
    Error error;
    if (!check_options(arguments, &error) ||
        !cli_flag_integer(arguments, "port", 0, MAX_PORT, &port, &error))
        return cli_fail(&error);
    ServeOptions options = {.folder =
                                arguments->operands.count ? arguments->operands.items[0] : ".",
                            .port = (int)port,
                            .database = arguments->database,
                            .user = cli_flag(arguments, "user"),
                            .jobs = arguments->jobs,
                            .limits = arguments->limits,
                            .on_ready = announce,
                            .context = arguments};
    return serve_run(&options, &error) ? STATUS_OK : cli_fail(&error);
}
