/* Signals that land at any moment of a run. Each test adopts the processes that its judges leave,
 * so it sees every one of them, and no others. */
#include "base/clock.h"
#include "base/file.h"
#include "lang/language.h"
#include "tests/harness/family.h"
#include "tests/harness/kernel.h"
#include "tests/harness/toy.h"
#include "tests/verdicts/actions.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGKILL, SIGINT, SIGKILL, SIGTERM, SIGKILL, SIGHUP};

#define COMMAND_LINE(...) ((const char *const[]){judge_path(), __VA_ARGS__, NULL})

static void end_by_signal(Process *judge, int signal) {
    kill(judge->pid, signal);
    int status = process_wait(judge)->status;
    ck_assert_msg(status == 0 || status == 128 + signal,
                  "status %d after signal %d\n%.2000s%.1000s", status, signal, judge->out,
                  judge->err);
    family_assert_no_orphans();
}

static void signal_at_steps(const char *const *argv, double span_ms, int steps) {
    family_adopt_orphans();
    for (int step = 0; step < steps; step++) {
        Process *judge = process_start(argv);
        usleep((useconds_t)(span_ms * 1000 * (step + 0.5) / steps));
        end_by_signal(judge, SIGNALS[step % (int)COUNT_OF(SIGNALS)]);
    }
}

static double time_run(const char *const *argv) {
    double start = clock_now_ms();
    assert_status(process_wait(process_start(argv)), 0);
    return clock_now_ms() - start;
}

static void assert_next_run_leaves_no_folder(const char *const *argv) {
    assert_status(process_wait(process_start(argv)), 0);
    ck_assert_str_eq(SHELL("ls -A \"$TMPDIR\"")->out, "");
}

static const struct {
    const char *language;
    int steps;
    Lack lack;
    const char *flag;
} RUNS[] = {
    {"c", 48, LACKS_NOTHING, NULL},
    {"c", 48, LACKS_NAMESPACES, NULL},
    {"c", 24, LACKS_LISTENER, NULL},
    {"c", 24, LACKS_LANDLOCK, NULL},
    {"c", 24, LACKS_NOTHING, "--no-sandbox"},
    {"c", 6, LACKS_NAMESPACES, "--no-cache"},
    {"cpp", 24, LACKS_NOTHING, NULL},
    {"python", 12, LACKS_NOTHING, NULL},
    {"python", 12, LACKS_NAMESPACES, NULL},
    {"swift", 12, LACKS_NAMESPACES, NULL},
    {"javascript", 6, LACKS_NAMESPACES, NULL},
    {"java", 6, LACKS_NAMESPACES, NULL},
    {"kotlin", 6, LACKS_NOTHING, NULL},
    {"csharp", 6, LACKS_NAMESPACES, NULL},
    {"go", 6, LACKS_NAMESPACES, NULL},
};

TEST_EACH(a_signal_at_any_moment_of_a_run_leaves_nothing, RUNS) {
    const char *solution = copy_fixture(RUNS[row].language, "actions");
    const Action actions[] = {{.name = "return", .expected = 1}, {.name = "state", .expected = 1}};
    actions_write_problem(actions, COUNT_OF(actions));
    kernel_take_away(RUNS[row].lack);
    const char *const *argv = COMMAND_LINE("run", solution, "-p", "actions", "-j2", RUNS[row].flag);
    time_run(argv); /* builds it */
    signal_at_steps(argv, time_run(argv), RUNS[row].steps);
    assert_next_run_leaves_no_folder(argv);
}

TEST(a_signal_at_any_moment_of_grading_leaves_nothing) {
    toy_write(4);
    write_file("group/kim/a.c", TOY_RIGHT);
    write_file("group/lee/a.c", "/* Another file. */\n" TOY_RIGHT);
    const char *const *argv = COMMAND_LINE("grade", "group", "-p", ".", "-j2", "--no-cache");
    signal_at_steps(argv, time_run(argv), 6);
    assert_next_run_leaves_no_folder(argv);
}

TEST(a_signal_at_any_moment_of_watching_leaves_nothing) {
    toy_write(4);
    const char *const *once = COMMAND_LINE("run", write_file("a.c", TOY_RIGHT));
    time_run(once); /* builds it */
    signal_at_steps(COMMAND_LINE("run", "a.c", "--watch"), time_run(once) * 1.5, 24);
    assert_next_run_leaves_no_folder(once);
}

static const int ENDINGS[] = {SIGKILL, SIGTERM};

TEST_EACH(a_toolchains_shim_ends_with_the_judge, ENDINGS) {
    toy_write(1);
    ck_assert_int_eq(chmod(write_file("shim", "#!/bin/sh\nsleep 600 &\n: >started\nwait\n"), 0755),
                     0);
    setenv(language_named("python")->setting, "./shim", true);
    family_adopt_orphans();
    Process *judge = JUDGE_START("run", write_file("a.py", "def solution(n): return n\n"));
    while (!file_exists("started"))
        usleep(1000);
    end_by_signal(judge, ENDINGS[row]);
}

static const Lack KERNELS[] = {LACKS_NOTHING, LACKS_NAMESPACES};

TEST_EACH(a_stopped_host_ends_with_the_judge, KERNELS) {
    toy_write(2);
    assert_status(JUDGE("run", write_file("a.c", TOY_SPINNING), "--time-limit", "1ms"), 1);
    kernel_take_away(KERNELS[row]);
    family_adopt_orphans();
    Process *judge = JUDGE_START("run", "a.c", "-j1", "--time-limit", "60s");
    kill(-family_when_busy(judge->pid).members[0], SIGSTOP);
    end_by_signal(judge, SIGKILL);
}
