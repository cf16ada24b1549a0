/* What tests are written with. Each test runs in its own process, in an empty working folder, with
 * its own $XDG_DATA_HOME and an English locale. The build cache is shared, for speed: a test of the
 * cache sets its own $XDG_CACHE_HOME. What these functions return lasts until the test ends. */
#pragma once

#include "base/json.h"
#include "base/list.h"

#include <check.h>
#include <string.h>
#include <sys/types.h>

#define REGISTERED_TEST(name, rows)                                                                \
    static void name(int row __attribute__((unused)));                                             \
    __attribute__((constructor)) static void register_##name(void) {                               \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_register(&test, (int)(rows));                                                         \
    }                                                                                              \
    static void name(int row __attribute__((unused)))

/* TEST(name) { ... } */
#define TEST(name) REGISTERED_TEST(name, 1)
/* TEST_EACH(name, table) { ... table[row] ... } */
#define TEST_EACH(name, table) REGISTERED_TEST(name, COUNT_OF(table))

/* Ends the test, which is counted and shown as skipped. */
PRINTF_LIKE(1, 2) _Noreturn void skip_test(const char *format, ...);
/* Each skips the test when the toolchain of the language with this --lang name is missing, or the
 * program is not on PATH. Where $JUDGE_TEST_OPTIONAL is set, as .ci/run sets it, only what it lists
 * may be missing, and anything else fails the test. */
void need_language(const char *name);
void need_program(const char *name);
/* Points a setting such as JUDGE_CXX at a program of a toolchain that scripts/toolchains.sh
 * installs. Without it the test is skipped likewise, under the name "toolchains". */
void use_toolchain(const char *setting, const char *toolchain, const char *program);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in:\n%.3000s", part, text)
#define assert_lacks(text, part)                                                                   \
    ck_assert_msg(strstr(text, part) == NULL, "\"%s\" in:\n%.3000s", part, text)
#define assert_status(process, expected)                                                           \
    do {                                                                                           \
        const Process *ended = process;                                                            \
        ck_assert_msg(ended->status == (expected), "status %d, expected %d\n%.2000s\n%.1500s",     \
                      ended->status, expected, ended->out, ended->err);                            \
    } while (0)

PRINTF_LIKE(1, 2) const char *textf(const char *format, ...);
/* A path in the checkout: repo_path("cases/word-ladder"). */
const char *repo_path(const char *relative);
/* From now on the test has an empty cache of its own, in $XDG_CACHE_HOME. */
void use_own_cache(void);
/* The judge under test. */
const char *judge_path(void);
/* Copies it into a new folder that any user can run it from. */
void copy_judge(const char *folder);
/* For root to put before a command. */
#define AS_NOBODY "setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"
/* Each makes missing folders, and returns `path`. */
const char *write_file(const char *path, const char *text);
const char *write_bytes(const char *path, const void *bytes, size_t size);
const char *read_file(const char *path);
json_t *parse_json(const char *text);
/* What a path such as "cases.0.verdict" leads to: a string's text, other values as JSON, or
 * "(missing)". */
const char *json_at(const json_t *json, const char *path);

typedef struct Process {
    pid_t pid;
    int status; /* the exit status, or 128 + the signal */
    long peak_kb;
    const char *out, *err;
    size_t out_size;
    int out_file, err_file;
} Process;

/* Each runs to the end, with nothing on standard input. A sanitizer's report fails the test. */
#define JUDGE(...) process_wait(JUDGE_START(__VA_ARGS__))
#define COMMAND(...) process_wait(process_start((const char *const[]){__VA_ARGS__, NULL}))
/* A shell command line, in which "$JUDGE" is the judge under test. */
#define SHELL(line) COMMAND("sh", "-c", line)
#define JUDGE_START(...) process_start((const char *const[]){judge_path(), __VA_ARGS__, NULL})

Process *process_start(const char *const *argv);
Process *process_wait(Process *process);
/* What a process that is still running has written so far. */
const char *process_output_so_far(const Process *process);

void test_register(const TTest *test, int rows);
