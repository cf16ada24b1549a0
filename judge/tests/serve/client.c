#include "tests/serve/client.h"

#include "base/file.h"
#include "tests/problem/folders.h"

#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define ADDRESS_START "http://127.0.0.1:"

enum { START_TRIES = 6000, TRY_US = 10000 };

TestServer server = {0};

void server_adopt(Process *process) {
    const char *output = "";
    for (int i = 0; i < START_TRIES && !strchr(output, '\n'); i++) {
        usleep(TRY_US);
        output = process_output_so_far(process);
    }
    ck_assert_msg(strstr(output, ADDRESS_START) == output, "no address in: %s", output);
    const char *address = textf("%.*s", (int)strcspn(output, "\n"), output);
    assert_contains(address, "token=");
    server = (TestServer){process, (int)strtol(address + strlen(ADDRESS_START), NULL, 10), address,
                          strstr(address, "token=") + strlen("token=")};
}

void server_start(void) {
    server_adopt(JUDGE_START("serve", "files", "--port", "0", "--no-open", "--user", "kim"));
}

void server_set_up(void) {
    group_set_up();
    server_start();
}

void server_stop(void) {
    kill(server.process->pid, SIGTERM);
    assert_status(process_wait(server.process), 0);
    assert_lacks(server.process->err, "Sanitizer"); /* a worker's report goes there too */
}

int http_connect(void) {
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)server.port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    ck_assert_int_eq(connect(connection, (struct sockaddr *)&address, sizeof address), 0);
    return connection;
}

HttpAnswer http_read(int connection) {
    AUTO_BUFFER bytes = {0};
    for (ssize_t got; (got = read(connection, buffer_reserve(&bytes, 65536), 65536)) > 0;)
        buffer_resize(&bytes, bytes.size + (size_t)got);
    buffer_resize(&bytes, bytes.size);
    close(connection);
    const char *text = buffer_text(&bytes), *blank = strstr(text, "\r\n\r\n");
    if (!blank)
        return (HttpAnswer){.headers = "", .body = ""};
    HttpAnswer answer = {(int)strtol(text + strlen("HTTP/1.1"), NULL, 10),
                         textf("%.*s", (int)(blank - text), text), .body = textf("%s", blank + 4)};
    if (strstr(answer.headers, "application/json") && *answer.body)
        answer.json = parse_json(answer.body);
    return answer;
}

HttpAnswer http_raw(const char *request) {
    signal(SIGPIPE, SIG_IGN);
    int connection = http_connect();
    file_write_descriptor(connection, request, strlen(request));
    return http_read(connection);
}

const char *http_request(const char *method, const char *path, const char *headers,
                         const char *body) {
    return textf("%s %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nConnection: close\r\n"
                 "Content-Length: %zu\r\n%s\r\n%s",
                 method, path, server.port, body ? strlen(body) : 0, headers, body ? body : "");
}

const char *token_header(void) {
    return textf("Authorization: Bearer %s\r\n", server.token);
}

HttpAnswer api(const char *method, const char *path, const char *body) {
    return http_raw(
        http_request(method, textf("/api/%s", path), token_header(), requoted(body ? body : "")));
}

json_t *api_expect(int status, const char *method, const char *path, const char *body) {
    HttpAnswer answer = api(method, path, body);
    ck_assert_msg(answer.status == status, "%s %s %.300s: %d, expected %d\n%.1500s", method, path,
                  body ? body : "", answer.status, status, answer.body);
    return answer.json;
}

const char *job_body(const char *action, const char *source, const char *options) {
    AUTO_JSON *text = json_string(source);
    AUTO_FREE char *quoted = json_excerpt(text, SIZE_MAX);
    return textf("{'action': '%s', 'problem': 'twice', 'language': 'c', 'source': %s%s}", action,
                 quoted, options);
}

const char *job_start(const char *body) {
    return textf("jobs/%s", json_at(API_POST("jobs", body), "id"));
}

static bool has_ended(const json_t *job) {
    return !strstr("queued running", json_at(job, "state"));
}

json_t *job_wait(const char *path) {
    json_t *job;
    while (!has_ended(job = API_GET(textf("%s?wait=end", path))))
        continue;
    return job;
}

json_t *job_wait_for_event(const char *path, const char *type) {
    for (size_t seen = 0;;) {
        json_t *job = API_GET(textf("%s?wait=event&after=%zu", path, seen));
        json_t *events = json_object_get(job, "events");
        for (size_t i = 0; i < json_array_size(events); i++, seen++)
            if (strcmp(json_at(json_array_get(events, i), "type"), type) == 0)
                return json_array_get(events, i);
        ck_assert_msg(!has_ended(job), "%s ended without an event %s", path, type);
    }
}

json_t *job_finish(const char *action, const char *source, const char *options) {
    return job_wait(job_start(job_body(action, source, options)));
}
