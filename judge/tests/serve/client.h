/* A real `judge serve`, and HTTP requests to it. One server at a time is the current one. */
#pragma once

#include "tests/grade/group.h"

typedef struct TestServer {
    Process *process;
    int port;
    const char *address, *token;
} TestServer;

typedef struct HttpAnswer {
    int status; /* 0 when the connection closed without one */
    const char *headers, *body;
    json_t *json; /* NULL unless the body is JSON */
} HttpAnswer;

extern TestServer server;

/* Serves ./files on any port, with the problems of group_set_up. */
void server_set_up(void);
/* Starts it again, without touching the problems. */
void server_start(void);
/* Waits for the address of one that was started by hand. */
void server_adopt(Process *process);
/* Fails the test unless it ends cleanly. */
void server_stop(void);

int http_connect(void);
/* Reads until the connection ends, and closes it. */
HttpAnswer http_read(int connection);
/* Sends bytes as they are. */
HttpAnswer http_raw(const char *request);
/* With a right Host. `headers` are whole lines, and `body` may be NULL. */
const char *http_request(const char *method, const char *path, const char *headers,
                         const char *body);
const char *token_header(void);
/* A call below /api/, with the token. In `body`, ' stands for ". */
HttpAnswer api(const char *method, const char *path, const char *body);

/* Each fails the test on any other status. */
json_t *api_expect(int status, const char *method, const char *path, const char *body);
#define API_GET(path) api_expect(200, "GET", path, NULL)
#define API_POST(path, body) api_expect(200, "POST", path, body)

/* A job's body for a C solution of `twice`. `options` are further fields, each after a comma. */
const char *job_body(const char *action, const char *source, const char *options);
/* Gives the job's path, as "jobs/3". */
const char *job_start(const char *body);
json_t *job_wait(const char *path);
/* Waits until the job has had an event of this type, and gives the first such. */
json_t *job_wait_for_event(const char *path, const char *type);
/* Starts a job and waits for its end. */
json_t *job_finish(const char *action, const char *source, const char *options);

#define TWICE_ENDLESS "int solution(int n) { for (volatile int i = n;; i = 0) {} }"
#define assert_at(json, path, expected) ck_assert_str_eq(json_at(json, path), expected)
