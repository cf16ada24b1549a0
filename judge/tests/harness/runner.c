/* judge-tests [WORD...] runs the tests whose file or name (with its [row]) contains a word, or all.
 * Each row of each test gets a Check runner of its own, so that they can run side by side.
 * The run fails if a test fails, if none passes, or if a word selects nothing. */
#include "tests/harness/runner.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/parallel.h"
#include "base/path.h"
#include "base/temp.h"
#include "tests/harness/harness.h"
#include "tests/harness/races.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 600, SLOW_MS = 5000, SKIPPED_STATUS = 77 };

typedef enum Ending { PASSED, FAILED, SKIPPED } Ending;

typedef struct Job {
    const TTest *test;
    int row, rows;
} Job;

static Job *jobs;
static size_t job_count;
/* Shared between a job's process and the one that Check forks for the test. */
static char *skip_reason;
enum { MAX_REASON = 256 };

void test_register(const TTest *test, int rows) {
    for (int row = 0; row < rows; row++)
        *ARRAY_PUSH(jobs, job_count) = (Job){test, row, rows};
}

void skip_test(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(skip_reason, MAX_REASON, format, arguments);
    va_end(arguments);
    _exit(SKIPPED_STATUS);
}

static void set_up_shared_environment(void) {
    static const char *const unwanted[] = {
        "LC_ALL",    "LC_MESSAGES", "NO_COLOR", "JUDGE_PATH", "JUDGE_CACHE_MB",
        "MAKEFLAGS", "MAKELEVEL",   "MFLAGS",   "BUILD",      "SANITIZE",
        "SOLUTION",  "PROBLEM",     "DESTDIR"};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    AUTO_FREE char *program = realpath("/proc/self/exe", NULL);
    AUTO_FREE char *build = path_folder(program);
    setenv("JUDGE", textf("%s/judge", build), true);
    setenv("XDG_CACHE_HOME", textf("%s/test-cache", build), true);
    setenv("LANG", "C.UTF-8", true);
    setenv("ASAN_OPTIONS", SANITIZER_OPTIONS, true);
    setenv("UBSAN_OPTIONS", SANITIZER_OPTIONS ":print_stacktrace=1", true);
}

/* A shell's background job ignores SIGINT, and nohup ignores SIGHUP. The judge would inherit that,
 * and outlast a test that signals it. */
static void restore_default_signals(void) {
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        signal(endings[i], SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

/* Other users can enter the folder, for tests that run the judge as one. */
static void enter_new_folder(char *folder) {
    if (!mkdtemp(folder) || chmod(folder, 0755) != 0 || chdir(folder) != 0 ||
        mkdir("work", 0755) != 0 || mkdir("tmp", 0755) != 0 || chmod("tmp", 01777) != 0 ||
        chdir("work") != 0 || !races_collect_in(folder)) {
        perror(folder);
        _exit(FAILED);
    }
    setenv("XDG_DATA_HOME", textf("%s/data", folder), true);
    setenv("TMPDIR", textf("%s/tmp", folder), true);
}

static Ending report(const Job *job, SRunner *runner, double took_ms) {
    const char *name = job->rows > 1 ? textf("%s[%d]", job->test->name, job->row) : job->test->name;
    const char *race = races_first_report();
    if (race) {
        printf("FAIL %s (%s): ThreadSanitizer reported:\n%s\n", name, job->test->file, race);
        return FAILED;
    }
    if (*skip_reason) {
        printf("SKIP %s: %s\n", name, skip_reason);
        return SKIPPED;
    }
    AUTO_FREE TestResult **failures = srunner_failures(runner);
    if (srunner_ntests_failed(runner) > 0) {
        printf("FAIL %s (%s:%d): %s\n", name, tr_lfile(failures[0]), tr_lno(failures[0]),
               tr_msg(failures[0]));
        return FAILED;
    }
    if (took_ms > SLOW_MS)
        printf("ok   %s (%.0f s)\n", name, took_ms / 1000);
    return srunner_ntests_run(runner) == 1 ? PASSED : FAILED;
}

static Ending run_job(const Job *job) {
    char folder[] = "/tmp/judge-test-XXXXXX";
    enter_new_folder(folder);
    skip_reason = mmap(NULL, MAX_REASON, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    /* Check keeps its own files under TEMP, where no test looks. */
    setenv("TEMP", folder, true);
    Suite *suite = suite_create(job->test->file);
    TCase *group = tcase_create(job->test->name);
    tcase_set_timeout(group, TIMEOUT_SECONDS);
    tcase_add_loop_test(group, job->test, job->row, job->row + 1);
    suite_add_tcase(suite, group);
    SRunner *runner = srunner_create(suite);
    double start = clock_now_ms();
    srunner_run_all(runner, CK_SILENT);
    Ending ending = report(job, runner, clock_now_ms() - start);
    fflush(stdout);
    folder_remove(folder);
    return ending;
}

static bool is_selected_by(const Job *job, const char *word) {
    AUTO_FREE char *label = xasprintf("%s %s[%d]", job->test->file, job->test->name, job->row);
    return strstr(label, word) != NULL;
}

static bool is_wanted(const Job *job, char **words) {
    for (char **word = words; *word; word++)
        if (is_selected_by(job, *word))
            return true;
    return !*words;
}

static bool selects_a_test(const char *word) {
    for (size_t i = 0; i < job_count; i++)
        if (is_selected_by(&jobs[i], word))
            return true;
    return false;
}

static void collect(size_t counts[]) {
    int status = 0;
    bool ended = wait(&status) > 0 && WIFEXITED(status) && WEXITSTATUS(status) <= SKIPPED;
    counts[ended ? WEXITSTATUS(status) : FAILED]++;
}

int main(int argc, char **argv) {
    alloc_init();
    for (int i = 1; i < argc; i++) {
        if (!selects_a_test(argv[i])) {
            fprintf(stderr, "No test's file or name contains \"%s\".\n", argv[i]);
            return 1;
        }
    }
    set_up_shared_environment();
    restore_default_signals();
    check_set_max_msg_size(16384);
    size_t counts[SKIPPED + 1] = {0};
    int running = 0, cores = parallel_cores();
    for (size_t i = 0; i < job_count; i++) {
        if (!is_wanted(&jobs[i], argv + 1))
            continue;
        for (; running >= cores; running--)
            collect(counts);
        pid_t worker = fork();
        if (worker == 0)
            _exit((int)run_job(&jobs[i]));
        if (worker > 0)
            running++;
        else
            counts[FAILED]++;
    }
    for (; running > 0; running--)
        collect(counts);
    printf("%zu passed, %zu failed, %zu skipped\n", counts[PASSED], counts[FAILED],
           counts[SKIPPED]);
    if (counts[PASSED] + counts[FAILED] == 0)
        puts("Nothing was tested, so the run fails.");
    return counts[FAILED] > 0 || counts[PASSED] == 0;
}
