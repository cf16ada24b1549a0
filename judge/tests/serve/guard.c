/* Who is let in, what a request can name, and the caps. */
#include "base/file.h"
#include "tests/serve/client.h"

#include <stdlib.h>
#include <unistd.h>

TEST(the_api_needs_the_whole_token) {
    server_set_up();
    const char *const wrong[] = {"",
                                 "Authorization: Bearer \r\n",
                                 textf("Authorization: Bearer %s0\r\n", server.token),
                                 textf("Authorization: Bearer %s\r\n", server.token + 1),
                                 textf("Authorization: Bearer x%s\r\n", server.token + 1),
                                 textf("Cookie: token=%s\r\n", server.token)};
    const char *const paths[] = {"/api/problems", "/api/jobs", "/api/jobs/1", "/api/nothing",
                                 textf("/api/problems?token=%s", server.token)};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        for (size_t p = 0; p < COUNT_OF(paths); p++)
            ck_assert_int_eq(http_raw(http_request("POST", paths[p], wrong[i], "{}")).status, 401);
    assert_lacks(http_raw(http_request("GET", "/", "", NULL)).body, server.token);
    server_stop();
}

static int status_with(const char *path, const char *host, const char *origin) {
    return http_raw(textf("GET %s HTTP/1.0\r\n%s%s%s\r\n", path,
                          host ? textf("Host: %s\r\n", host) : "",
                          origin ? textf("Origin: %s\r\n", origin) : "", token_header()))
        .status;
}

TEST(a_foreign_host_or_origin_is_refused_even_with_the_token) {
    server_set_up();
    const char *own = textf("127.0.0.1:%d", server.port),
               *named = textf("localhost:%d", server.port);
    const char *const hosts[] = {NULL, "127.0.0.1", textf("evil.test:%d", server.port),
                                 textf("%s.evil.test", own),
                                 textf("127.0.0.1:%d", server.port + 1)};
    const char *const origins[] = {"null", "http://evil.test", textf("https://%s", own),
                                   textf("http://%s0", own), "http://127.0.0.1"};
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        ck_assert_int_eq(status_with("/", hosts[i], NULL), 403);
        ck_assert_int_eq(status_with("/api/session", hosts[i], NULL), 403);
        ck_assert_int_eq(status_with("/api/session", own, origins[i]), 403);
    }
    ck_assert_int_eq(status_with("/api/session", own, textf("http://%s", own)), 200);
    ck_assert_int_eq(status_with("/api/session", named, textf("http://%s", named)), 200);
    server_stop();
}

TEST(another_user_of_the_machine_is_refused_even_with_the_token) {
    if (geteuid() != 0)
        skip_test("only root can connect as another user");
    unsetenv("SUDO_UID");
    server_set_up();
    ck_assert_int_eq(seteuid(65534), 0);
    int status = api("GET", "session", NULL).status;
    ck_assert_int_eq(seteuid(0), 0);
    ck_assert_int_eq(status, 0);
    API_GET("session");
    server_stop();
}

TEST(only_the_pages_own_files_are_served_and_under_a_strict_policy) {
    server_set_up();
    HttpAnswer page = http_raw(http_request("GET", "/", "", NULL));
    ck_assert_int_eq(page.status, 200);
    assert_contains(page.headers,
                    "Content-Security-Policy: default-src 'none'; script-src 'self';");
    assert_contains(page.headers, "frame-ancestors 'none'");
    assert_contains(page.headers, "nosniff");
    assert_lacks(page.headers, "unsafe");
    assert_lacks(page.headers, "Access-Control");
    HttpAnswer editor =
        http_raw(http_request("GET", "/vendor/codemirror/lib/codemirror.js", "", NULL));
    assert_contains(editor.headers, "text/javascript");
    assert_contains(editor.body, "CodeMirror");
    write_file("files/mine.js", "secret");
    AUTO_FREE char *mine = realpath("files/mine.js", NULL);
    const char *const outside[] = {
        "/mine.js",
        mine,
        textf("/app/%s", mine),
        textf("/app/../../../../../../../../../..%s", mine),
        textf("/vendor/codemirror/%%2e%%2e/%%2e%%2e/%%2e%%2e/%%2e%%2e%s", mine),
        "/app/../../lang/javascript/runtime/driver.js",
        "/app/"};
    for (size_t i = 0; i < COUNT_OF(outside); i++)
        ck_assert_int_eq(http_raw(http_request("GET", outside[i], "", NULL)).status, 404);
    server_stop();
}

TEST(a_request_names_no_problem_outside_the_catalog) {
    server_set_up();
    assert_status(COMMAND("cp", "-r", "problems/twice", "stray"), 0);
    assert_status(JUDGE("show", "stray"), 0);
    AUTO_FREE char *absolute = realpath("stray", NULL);
    const char *const names[] = {"stray",    "./stray", absolute, "stray/problem.json",
                                 "../stray", ""};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        api_expect(
            404, "POST", "jobs",
            textf("{'action': 'run', 'problem': '%s', 'language': 'c', 'source': ''}", names[i]));
        api_expect(404, "POST", "exams", textf("{'minutes': 5, 'problems': ['%s']}", names[i]));
    }
    api_expect(404, "GET", "problems/stray", NULL);
    api_expect(404, "GET", "problems/../files/c", NULL);
    server_stop();
}

TEST(a_request_names_no_path_outside_the_folder) {
    server_set_up();
    const char *cases = "[{\"input\": [4], \"expected\": 8}]";
    write_file("outside/cases.json", cases);
    write_file("outside/other.c", TWICE_RIGHT);
    write_file("files/cases.json", cases);
    assert_status(
        SHELL("cd files; mkdir -p others/kim; ln -s ../outside door;"
              "ln -s ../../../outside/other.c others/kim/a.c; ln -s ../outside/other.c twice.c;"
              "ln -s ../outside/new.py twice.py"),
        0);
    AUTO_FREE char *absolute = realpath("outside/cases.json", NULL);
    const char *const paths[] = {
        "../outside/cases.json",          absolute,  "door/cases.json", "door/new.json",
        "missing/../../outside/new.json", "twice.py"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        api_expect(403, "POST", "jobs", job_body("run", "", textf(", 'cases': ['%s']", paths[i])));
        api_expect(403, "POST", "jobs", job_body("stress", "", textf(", 'save': '%s'", paths[i])));
        api_expect(403, "POST", "jobs",
                   job_body("stress", "", textf(", 'against': '%s'", paths[i])));
    }
    api_expect(403, "POST", "jobs", job_body("stress", "", ", 'against': 'others'"));
    api_expect(403, "GET", "problems/twice/files/c", NULL);
    api_expect(403, "PUT", "problems/twice/files/python", "{'text': 'x', 'version': ''}");
    ck_assert_str_eq(SHELL("ls outside")->out, "cases.json\nother.c\n");
    const char *const options[] = {"'no_sandbox': true", "'db': 'h.db'", "'output': 'a'",
                                   "'gdb': true"};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        api_expect(400, "POST", "jobs", job_body("debug", "", textf(", %s", options[i])));
    assert_at(job_finish("run", TWICE_RIGHT, ", 'cases': 'cases.json'"), "result.passed", "1");
    server_stop();
}

TEST(a_solution_in_a_job_cannot_read_the_users_files) {
    server_set_up();
    AUTO_FREE char *path = realpath(write_file("files/secret.txt", "x"), NULL);
    const char *source = textf(
        "#include <stdio.h>\nint solution(int n) { return fopen(\"%s\", \"r\") ? -1 : 2 * n; }",
        path);
    assert_at(job_finish("run", source, ""), "result.verdict", "AC");
    server_stop();
}

static const char *filler(size_t size) {
    AUTO_FREE char *text = xcalloc(size + 1, 1);
    memset(text, ' ', size);
    return textf("%s", text);
}

TEST(a_body_past_its_cap_is_refused) {
    server_set_up();
    const char *start =
        textf("POST /api/jobs HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nConnection: close\r\n%s",
              server.port, token_header());
    HttpAnswer unsent = http_raw(textf("%sContent-Length: 8388609\r\n\r\n", start));
    ck_assert_int_eq(unsent.status, 413);
    assert_contains(unsent.body, "8 MB");
    int eager = http_connect();
    const char *whole = http_request("POST", "/api/jobs", token_header(), filler(20 << 20));
    ck_assert(file_write_descriptor(eager, whole, strlen(whole)));
    ck_assert_int_eq(http_read(eager).status, 413);
    api_expect(414, "GET", textf("problems/%02049d", 0), NULL);
    const char *chunked = textf("%sTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n", start,
                                9 << 20, filler(9 << 20));
    ck_assert_int_eq(http_raw(chunked).status, 413);
    api_expect(413, "POST", "jobs", job_body("run", filler((4 << 20) + 1), ""));
    API_GET("session");
    server_stop();
}

TEST(a_connection_past_the_cap_is_refused_at_once) {
    server_set_up();
    int held[64];
    for (size_t i = 0; i < COUNT_OF(held); i++)
        held[i] = http_connect();
    ck_assert_int_eq(http_read(http_connect()).status, 503);
    const char *request = http_request("GET", "/api/session", token_header(), NULL);
    file_write_descriptor(held[63], request, strlen(request));
    ck_assert_int_eq(http_read(held[63]).status, 200);
    for (size_t i = 0; i < 63; i++)
        close(held[i]);
    while (api("GET", "session", NULL).status != 200)
        usleep(10000);
    server_stop();
}

static long count_descriptors(void) {
    return strtol(SHELL(textf("ls /proc/%d/fd | wc -l", server.process->pid))->out, NULL, 10);
}

/* Without care they would stay for 20 s of waiting, or 30 s of idling. */
TEST(clients_that_have_gone_give_their_connections_back) {
    server_set_up();
    const char *job = job_start(job_body("run", TWICE_ENDLESS, ", 'time_limit': '100s'"));
    job_wait_for_event(job, "start");
    long before = count_descriptors();
    const char *waiting = http_request("GET", textf("/api/%s?wait=end", job), token_header(), NULL);
    const char *sending = http_request("POST", "/api/jobs", token_header(), filler(100));
    for (int i = 0; i < 60; i++) {
        AUTO_CLOSE int connection = http_connect();
        file_write_descriptor(connection, i % 2 ? waiting : sending,
                              i % 2 ? strlen(waiting) : strlen(sending) - 50);
    }
    API_GET("session");
    for (int i = 0; i < 100 && count_descriptors() > before; i++)
        usleep(100000);
    ck_assert_int_le(count_descriptors(), before);
    server_stop();
}

TEST(a_job_past_the_queues_cap_is_refused) {
    server_set_up();
    const char *body = job_body("run", TWICE_ENDLESS, ", 'time_limit': '100s'"), *last = NULL;
    for (int i = 0; i < 1 + 16; i++)
        last = job_start(body);
    assert_contains(json_at(api_expect(429, "POST", "jobs", body), "error"), "16 jobs");
    assert_at(API_GET(last), "state", "queued");
    assert_at(api_expect(200, "DELETE", last, NULL), "state", "cancelled");
    job_start(body);
    server_stop();
}
