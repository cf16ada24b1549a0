/* Targets for a worker of the page: the calls that it answers, and the lines that it writes. */
#include "base/file.h"
#include "serve/api/routes.h"
#include "serve/protocol.h"
#include "serve/worker.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_CALLS = 6 };

static void forget_output(Worker *worker) {
    buffer_free(&worker->line);
    list_free(&worker->events);
    buffer_free(&worker->answer.body);
}

/* Puts a file in a standard descriptor's place, and returns a copy of what was there. */
static int redirect(int standard, const char *path, int flags) {
    AUTO_CLOSE int file = open(path, flags | O_CLOEXEC);
    int saved = dup(standard);
    require(file >= 0 && saved >= 0 && dup2(file, standard) == standard);
    return saved;
}

/* Does a worker's job in this process, and reads its output as the server would. */
static void answer_here(const char *method, const char *path, const char *body, Worker *worker) {
    AUTO_JSON *request =
        json_pack("{so so si ss si sb sb}", "method", json_text_or_null(method), "path",
                  json_text_or_null(path), "server", (int)getppid(), "user", "kim", "jobs", 1,
                  "caches", true, "korean", strlen(body) % 2 == 1);
    AUTO_BUFFER operand = {0};
    AUTO_BUFFER output = {0};
    json_write(&operand, request);
    fflush(stdout);
    AUTO_CLOSE int in = redirect(STDIN_FILENO, fuzz_write("body", body, strlen(body)), O_RDONLY);
    AUTO_CLOSE int out = redirect(STDOUT_FILENO, fuzz_write("output", "", 0), O_WRONLY);
    Status status = api_answer(operand.data);
    Error error;
    require(dup2(in, STDIN_FILENO) >= 0 && dup2(out, STDOUT_FILENO) >= 0);
    require(status == STATUS_OK && file_read("output", SIZE_MAX, &output, &error));
    worker_take_output(worker, buffer_text(&output), output.size);
}

/* Returns whether the call succeeded. */
static bool make_call(const char *line) {
    AUTO_FREE char *words = xstrdup(line);
    char *body = words;
    const char *method = strsep(&body, " "), *path = body ? strsep(&body, " ") : "";
    AUTO(forget_output) Worker worker = {0};
    answer_here(method, path, body ? body : "", &worker);
    unsigned status = worker.answer.status;
    AUTO_JSON *answer = json_loads(buffer_text(&worker.answer.body), JSON_ALLOW_NUL, NULL);
    require(json_is_object(answer) && status < MHD_HTTP_INTERNAL_SERVER_ERROR);
    require(status < MHD_HTTP_BAD_REQUEST ||
            json_string_length(json_object_get(answer, "error")) > 0);
    return status < MHD_HTTP_BAD_REQUEST;
}

/* Each line is a call, "METHOD path body", and the first starts from an empty history. A job is
 * checked but not run. No call is the judge's own failure, and none writes beside FOLDER. */
int fuzz_api(const char *bytes, size_t size) {
    AUTO_FREE char *data = fuzz_empty_folder("data");
    AUTO_FREE char *outside = fuzz_empty_folder("outside");
    AUTO_FREE char *folder = fuzz_empty_folder("outside/folder");
    setenv("XDG_DATA_HOME", data, true);
    setenv(WORKER_FOLDER, folder, true);
    setenv(WORKER_DATABASE, "", true);
    AUTO_FREE char *text = xstrndup(bytes, size);
    AUTO_LIST lines = {0};
    list_split(&lines, text, "\n");
    bool all_succeed = lines.count <= MAX_CALLS;
    for (size_t i = 0; i < lines.count && i < MAX_CALLS; i++)
        all_succeed &= make_call(lines.items[i]);
    AUTO_LIST names = {0};
    Error error;
    require(folder_list(outside, &names, &error) && names.count == 1);
    return all_succeed;
}

/* The events and the answer do not depend on how a pipe divides the output. */
int fuzz_worker_output(const char *bytes, size_t size) {
    AUTO(forget_output) Worker whole = {0};
    AUTO(forget_output) Worker divided = {0};
    worker_take_output(&whole, bytes, size);
    for (size_t at = 0; at < size; at++)
        worker_take_output(&divided, bytes + at, 1);
    require(whole.answer.status == divided.answer.status &&
            whole.events.count == divided.events.count);
    require(strcmp(buffer_text(&whole.answer.body), buffer_text(&divided.answer.body)) == 0);
    for (size_t i = 0; i < whole.events.count; i++)
        require(strcmp(whole.events.items[i], divided.events.items[i]) == 0);
    return whole.answer.status != 0;
}
