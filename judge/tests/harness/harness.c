#include "tests/harness/harness.h"

#include "base/file.h"
#include "base/path.h"
#include "tests/harness/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Keeps what tests were given reachable, so that LeakSanitizer reports only real leaks. */
static void **kept;
static size_t kept_count;

static void *keep(void *memory) {
    *ARRAY_PUSH(kept, kept_count) = memory;
    return memory;
}

const char *textf(const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return keep(buffer_take(&text));
}

const char *repo_path(const char *relative) {
    AUTO_FREE char *cases = path_bundled_problems();
    AUTO_FREE char *root = path_folder(cases);
    return keep(path_join(root, relative));
}

void use_own_cache(void) {
    setenv("XDG_CACHE_HOME", textf("%s-cache", getenv("XDG_DATA_HOME")), true);
}

const char *judge_path(void) {
    return getenv("JUDGE");
}

void copy_judge(const char *folder) {
    assert_status(
        COMMAND(
            "sh", "-c",
            "mkdir \"$0\" && cp -r \"$JUDGE\" \"${JUDGE%/*}/lib\" \"$0\" && chmod -R a+rX \"$0\"",
            folder),
        0);
}

const char *write_bytes(const char *path, const void *bytes, size_t size) {
    AUTO_FREE char *folder = path_folder(path);
    Error error;
    if (!folder_make(folder, &error) || !file_write(path, bytes, size, &error))
        ck_abort_msg("%s", error_message(&error));
    return path;
}

const char *write_file(const char *path, const char *text) {
    return write_bytes(path, text, strlen(text));
}

const char *read_file(const char *path) {
    Buffer content = {0};
    Error error;
    if (!file_read(path, (size_t)1 << 30, &content, &error))
        ck_abort_msg("%s", error_message(&error));
    return keep(buffer_take(&content));
}

json_t *parse_json(const char *text) {
    json_error_t error;
    json_t *json = json_loads(text, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    ck_assert_msg(json != NULL, "not JSON (%s):\n%.3000s", error.text, text);
    return keep(json);
}

const char *json_at(const json_t *json, const char *path) {
    AUTO_LIST steps = {0};
    list_split(&steps, path, ".");
    for (size_t i = 0; i < steps.count && json; i++)
        json = json_is_array(json) ? json_array_get(json, strtoul(steps.items[i], NULL, 10))
                                   : json_object_get(json, steps.items[i]);
    if (!json)
        return "(missing)";
    if (json_is_string(json))
        return textf("%s", json_string_value(json));
    return keep(json_dumps(json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15)));
}

Process *process_start(const char *const *argv) {
    Process *process = keep(xcalloc(1, sizeof *process));
    process->out_file = memfd_create("out", MFD_CLOEXEC);
    process->err_file = memfd_create("err", MFD_CLOEXEC);
    fcntl(process->out_file, F_SETFL, O_APPEND);
    fcntl(process->err_file, F_SETFL, O_APPEND);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, process->out_file, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, process->err_file, STDERR_FILENO);
    int failure = posix_spawnp(&process->pid, argv[0], &actions, NULL, (char **)argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    ck_assert_msg(failure == 0, "cannot start %s: %s", argv[0], strerror(failure));
    return process;
}

static const char *content_of(int file, size_t *size) {
    Buffer content = {0};
    for (ssize_t got;
         (got = pread(file, buffer_reserve(&content, 65536), 65536, (off_t)content.size)) > 0;)
        buffer_resize(&content, content.size + (size_t)got);
    if (size)
        *size = content.size;
    return keep(buffer_take(&content));
}

const char *process_output_so_far(const Process *process) {
    return content_of(process->out_file, NULL);
}

Process *process_wait(Process *process) {
    int status;
    struct rusage usage;
    while (wait4(process->pid, &status, 0, &usage) < 0)
        ck_assert_int_eq(errno, EINTR);
    process->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    process->peak_kb = usage.ru_maxrss;
    process->out = content_of(process->out_file, &process->out_size);
    process->err = content_of(process->err_file, NULL);
    close_indirect(&process->out_file);
    close_indirect(&process->err_file);
    ck_assert_msg(process->status != SANITIZER_STATUS && !strstr(process->err, "LeakSanitizer:"),
                  "a sanitizer stopped the judge:\n%.3500s", process->err);
    return process;
}
