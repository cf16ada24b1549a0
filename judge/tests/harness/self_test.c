/* Tests of the runner: each starts it again on the samples below, and looks at how it ends. */
#include "base/parallel.h"
#include "tests/harness/harness.h"

#include <signal.h>
#include <stdlib.h>

#define RUNNER textf("%s-tests", judge_path())

TEST(sample_that_needs_nothing) {
    ck_assert_ptr_nonnull(judge_path());
}

TEST(sample_that_needs_a_program) {
    need_program("sh");
}

TEST(sample_that_needs_a_language) {
    need_language("c");
}

static const struct {
    const char *optional; /* $JUDGE_TEST_OPTIONAL */
    const char *word;
    int status;
    const char *output;
} RUNS_WITHOUT_TOOLS[] = {
    {NULL, "sample_that_needs", 0, "1 passed, 0 failed, 2 skipped"},
    {NULL, "sample_that_needs_a", 1, "0 passed, 0 failed, 2 skipped\nNothing was tested"},
    {"", "sample_that_needs", 1, "1 passed, 2 failed, 0 skipped"},
    {"c", "sample_that_needs", 1, "this run requires sh"},
    {"sh cpp", "sample_that_needs", 1, "this run requires c"},
    {"sh c", "sample_that_needs", 0, "1 passed, 0 failed, 2 skipped"},
};

TEST_EACH(a_run_fails_if_all_is_skipped_or_a_required_tool_is_missing, RUNS_WITHOUT_TOOLS) {
    setenv("PATH", "/absent", true);
    setenv("JUDGE_CC", "/absent", true);
    unsetenv("JUDGE_TEST_OPTIONAL");
    if (RUNS_WITHOUT_TOOLS[row].optional)
        setenv("JUDGE_TEST_OPTIONAL", RUNS_WITHOUT_TOOLS[row].optional, true);
    const Process *runner = COMMAND(RUNNER, RUNS_WITHOUT_TOOLS[row].word);
    assert_status(runner, RUNS_WITHOUT_TOOLS[row].status);
    assert_contains(runner->out, RUNS_WITHOUT_TOOLS[row].output);
}

TEST(a_run_fails_if_a_word_selects_nothing) {
    const Process *runner = COMMAND(RUNNER, "sample_that_needs_nothing", "no such test");
    assert_status(runner, 1);
    assert_contains(runner->err, "no such test");
}

static const int ENDING_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

TEST(sample_that_signals_a_program) {
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        const char *script = textf("ulimit -c 0; kill -%d $$", ENDING_SIGNALS[i]);
        assert_status(COMMAND("sh", "-c", script), 128 + ENDING_SIGNALS[i]);
    }
}

TEST(signals_reach_programs_however_the_run_was_started) {
    sigset_t blocked;
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        signal(ENDING_SIGNALS[i], SIG_IGN);
        sigaddset(&blocked, ENDING_SIGNALS[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    assert_status(COMMAND(RUNNER, "sample_that_signals"), 0);
}

#ifdef __SANITIZE_THREAD__

static void count_without_a_lock(void *counter, int worker) {
    for (int i = 0; i < 100000; i++)
        *(volatile int *)counter += worker;
}

TEST(sample_that_races_itself) {
    int counter = 0;
    if (getenv("PLANT_RACE"))
        parallel_run(4, count_without_a_lock, &counter);
}

TEST(sample_that_ignores_a_racing_program) {
    if (!getenv("PLANT_RACE"))
        return;
    write_file("race.c",
               "#include <pthread.h>\n"
               "volatile int n;\n"
               "void *count(void *p) { for (int i = 0; i < 100000; i++) n++; return p; }\n"
               "int main(void) {\n"
               "    pthread_t thread;\n"
               "    pthread_create(&thread, 0, count, 0);\n"
               "    count(0);\n"
               "    return pthread_join(thread, 0);\n"
               "}\n");
    SHELL("gcc -fsanitize=thread race.c -o race && ./race 2>/dev/null; true");
}

static const char *const RACING_SAMPLES[] = {"sample_that_races", "sample_that_ignores"};

TEST_EACH(a_planted_race_fails_the_run, RACING_SAMPLES) {
    setenv("PLANT_RACE", "1", true);
    unsetenv("TSAN_OPTIONS"); /* or the report would fail this test too */
    const Process *runner = COMMAND(RUNNER, RACING_SAMPLES[row]);
    assert_status(runner, 1);
    assert_contains(textf("%s%s", runner->out, runner->err), "ThreadSanitizer: data race");
}

#endif
