/* Starting and stopping `judge serve`. */
#include "base/file.h"
#include "tests/harness/family.h"
#include "tests/serve/client.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(serve_listens_on_loopback_alone_with_a_new_token_each_time) {
    server_set_up();
    ck_assert(folder_exists("files"));
    assert_contains(read_file("/proc/net/tcp"),
                    textf(" 0100007F:%04X 00000000:0000 0A", server.port));
    TestServer first = server;
    ck_assert_uint_ge(strlen(first.token), 32);
    API_GET("session");
    server_stop();
    server_adopt(JUDGE_START("serve", "--no-open", "--port", textf("%d", first.port)));
    ck_assert_int_eq(server.port, first.port);
    ck_assert_str_ne(server.token, first.token);
    server.token = first.token;
    api_expect(401, "GET", "session", NULL);
    const Process *second = JUDGE("serve", "--no-open", "--port", textf("%d", first.port));
    assert_status(second, 2);
    assert_contains(second->err, "is taken");
    server_stop();
}

static const struct {
    const char *line, *message;
    int status;
} REFUSED[] = {
    {"\"$JUDGE\" serve --no-sandbox", "only in the sandbox", 2},
    {"\"$JUDGE\" serve --port 65536", "from 0 to 65535", 2},
    {"\"$JUDGE\" serve -o address.txt", "drop -o", 2},
    {"touch a.py; \"$JUDGE\" serve a.py --port 0", "is a file", 2},
    {"JUDGE_PAGE_LIBRARIES=. \"$JUDGE\" serve --port 0", "libjs-codemirror", 3},
};

TEST_EACH(serve_says_why_it_cannot_start, REFUSED) {
    const Process *process = SHELL(REFUSED[row].line);
    assert_status(process, REFUSED[row].status);
    assert_contains(process->err, REFUSED[row].message);
    ck_assert_str_eq(process->out, "");
}

static const struct {
    const char *variable, *value, *opener, *arguments;
} OPENERS[] = {
    {"DISPLAY", ":0", "xdg-open", ""},
    {"BROWSER", "no-such-browser:mine --new-tab %s", "mine", "--new-tab "},
    {"WSL_DISTRO_NAME", "Ubuntu", "wslview", ""},
    {"WSL_DISTRO_NAME", "Ubuntu", "rundll32.exe", "url.dll,FileProtocolHandler "},
};

TEST_EACH(serve_opens_the_browser, OPENERS) {
    const char *opener = textf("bin/%s", OPENERS[row].opener);
    chmod(write_file(opener, "#!/bin/sh\necho \"$*\" >opened.part; /bin/mv opened.part opened\n"),
          0755);
    AUTO_FREE char *folder = realpath("bin", NULL);
    setenv("PATH", folder, true);
    unsetenv("BROWSER");
    setenv(OPENERS[row].variable, OPENERS[row].value, true);
    server_adopt(JUDGE_START("serve", "--port", "0"));
    for (int i = 0; i < 3000 && !file_exists("opened"); i++)
        usleep(10000);
    ck_assert_str_eq(read_file("opened"), textf("%s%s\n", OPENERS[row].arguments, server.address));
    server_stop();
}

static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};

TEST_EACH(stopping_the_server_ends_every_job, STOPS) {
    server_set_up();
    family_adopt_orphans();
    const char *running = job_start(job_body("run", TWICE_ENDLESS, ""));
    const char *queued = job_start(job_body("run", TWICE_ENDLESS, ""));
    job_wait_for_event(running, "start");
    int waiting = http_connect();
    const char *request =
        http_request("GET", textf("/api/%s?wait=end", queued), token_header(), "");
    file_write_descriptor(waiting, request, strlen(request));
    Family family = family_when_busy(server.process->pid);
    kill(server.process->pid, STOPS[row]);
    assert_status(process_wait(server.process), STOPS[row] == SIGKILL ? 128 + SIGKILL : 0);
    family_assert_no_orphans();
    family_assert_gone(&family);
    ck_assert_str_eq(SHELL("ls \"$TMPDIR\"")->out, "");
    close(waiting);
}

TEST(other_commands_do_not_load_the_http_library) {
    const char *loaded = SHELL("LD_DEBUG=libs \"$JUDGE\" --version")->err;
    assert_contains(loaded, "libjansson");
    assert_lacks(loaded, "microhttpd");
    assert_lacks(loaded, "gnutls");
}
