#include "tests/cli/adding.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Passes the example, then sleeps for longer than a test may take. */
#define ADDING_SLEEPY                                                                              \
    "#include <unistd.h>\n"                                                                        \
    "int solution(int left, int right) { if (left != 1) sleep(600); return left + right; }\n"

/* The test's own time limit ends a wait in vain. */
static void await_output(const Process *judge, const char *text) {
    while (!strstr(process_output_so_far(judge), text))
        usleep(20 * 1000);
}

static Process *start_watching(const char *source) {
    adding_write();
    write_file("mine.c", source);
    return JUDGE_START("run", "mine.c", "-p", "adding", "--watch", "--time-limit", "900s");
}

static Process *stop(Process *judge, int signal_number) {
    kill(judge->pid, signal_number);
    return process_wait(judge);
}

TEST(watch_judges_again_after_each_kind_of_save) {
    Process *judge = start_watching(ADDING_BROKEN);
    await_output(judge, "CE (compile error)");
    write_file("mine.c", ADDING_WRONG);
    await_output(judge, "3 of 4 passed");
    ck_assert_int_eq(rename("mine.c", "mine.c~"), 0);
    ck_assert_int_eq(rename("right.c", "mine.c"), 0);
    await_output(judge, "4 of 4 passed");
    assert_status(stop(judge, SIGTERM), 128 + SIGTERM);
}

TEST(watch_cancels_a_run_that_is_out_of_date) {
    Process *judge = start_watching(ADDING_SLEEPY);
    await_output(judge, "small");
    write_file("mine.c", ADDING_RIGHT);
    await_output(judge, "4 of 4 passed");
    assert_contains(stop(judge, SIGTERM)->err, "changed; starting again");
    assert_lacks(judge->out, "TLE");
}

TEST(watch_leaves_no_process_when_it_is_killed) {
    ck_assert_int_eq(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
    Process *judge = start_watching(ADDING_SLEEPY);
    await_output(judge, "small");
    stop(judge, SIGKILL);
    int orphans = 0;
    while (wait(NULL) > 0)
        orphans++;
    ck_assert_int_ge(orphans, 1);
}

TEST(watch_refuses_a_missing_file) {
    assert_status(JUDGE("run", "absent.c", "--watch"), 2);
}
