/* What the machine does to a run is not held against the solution. */
#include "sandbox/usage.h"
#include "tests/harness/family.h"
#include "tests/harness/harness.h"
#include "tests/harness/toy.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Spins for 600 ms of CPU time on the first case. The thread-local variable makes each case load
 * the build from the cache itself. */
#define SLOW_AT_FIRST                                                                              \
    "#include <time.h>\n_Thread_local volatile int start;\n"                                       \
    "int solution(int n) { while (n == start && clock() < 600000) continue; return n; }"

static Process *start_slow_run(Family *family) {
    toy_write(3);
    use_own_cache();
    assert_status(JUDGE("run", write_file("a.c", SLOW_AT_FIRST), "--only", "n1"), 0);
    Process *judge = JUDGE_START("run", "a.c", "-j1", "--format", "json");
    *family = family_when_busy(judge->pid);
    return judge;
}

TEST(a_case_killed_from_outside_is_run_again) {
    Family family;
    Process *judge = start_slow_run(&family);
    kill(family.members[1], SIGKILL);
    assert_status(process_wait(judge), 0);
}

TEST(a_cache_cleared_under_a_run_is_the_judges_error) {
    Family family;
    Process *judge = start_slow_run(&family);
    kill(family.members[1], SIGSTOP);
    assert_status(SHELL("rm -r \"$XDG_CACHE_HOME/judge\""), 0);
    kill(family.members[1], SIGCONT);
    assert_status(process_wait(judge), 3);
    assert_contains(judge->out, "removed from the cache");
}

static const int after_suspension[][2] = {{SIGCONT, 0}, {SIGKILL, 128 + SIGKILL}};

TEST_EACH(a_suspended_judge_suspends_its_solution, after_suspension) {
    Family family;
    Process *judge = start_slow_run(&family);
    kill(judge->pid, SIGTSTP);
    ck_assert_int_eq(waitpid(judge->pid, NULL, WUNTRACED), judge->pid);
    while (usage_is_busy(family.members[1], false))
        usleep(1000);
    ck_assert(!usage_sample(family.members[1], false).ended);
    kill(judge->pid, after_suspension[row][0]);
    assert_status(process_wait(judge), after_suspension[row][1]);
    family_assert_gone(&family);
}

TEST(a_judge_that_is_held_up_does_not_charge_the_wait_for_an_input) {
    write_file("problem.json",
               "{\"parameters\": [{\"name\": \"s\", \"type\": \"string\"}], \"returns\": \"int\"}");
    write_file("examples.json", textf("[{\"input\": [\"%*s\"], \"expected\": 1}]", 8 << 20, ""));
    assert_status(JUDGE("run", write_file("a.c", "int solution(char *s) { return 1; }")), 0);
    Process *judge = JUDGE_START("run", "a.c", "--time-limit", "200ms");
    while (!usage_sample(judge->pid, false).ended) {
        kill(judge->pid, SIGSTOP);
        usleep(40000);
        kill(judge->pid, SIGCONT);
        usleep(5000);
    }
    assert_status(process_wait(judge), 0);
}

TEST(a_build_that_the_machine_spoilt_is_not_remembered) {
    toy_write(1);
    use_own_cache();
    write_file("a.c", "char table[1 << 20] = {1};\nint solution(int n) { return n * table[n]; }");
    ck_assert_int_ne(SHELL("ulimit -f 200 && exec \"$JUDGE\" run a.c")->status, 0);
    assert_status(JUDGE("run", "a.c"), 0);
}

TEST(an_overflow_of_a_stack_that_was_cut_short_is_the_judges_error) {
    toy_write(1);
    write_file("a.c", "int solution(int n) { volatile char a[20 << 20]; a[0] = n; return a[0]; }");
    assert_status(JUDGE("run", "a.c"), 0);
    const Process *judge = SHELL("ulimit -s 8192 && exec \"$JUDGE\" run a.c");
    assert_status(judge, 3);
    assert_contains(judge->out, "ulimit -Hs");
}

TEST(a_folder_that_allows_no_code_is_the_judges_error) {
    toy_write(1);
    write_file("a.c", TOY_RIGHT);
    if (SHELL("mkdir noexec && unshare -Urm mount -t tmpfs none noexec")->status != 0)
        skip_test("a noexec file system needs user namespaces");
    const Process *judge = SHELL("unshare -Urm sh -c 'mount -t tmpfs -o noexec none noexec && "
                                 "TMPDIR=$PWD/noexec exec \"$JUDGE\" run a.c --no-cache'");
    assert_status(judge, 3);
    assert_contains(judge->out, "is noexec");
}

TEST(root_can_judge_from_another_users_private_home) {
    if (geteuid() != 0)
        skip_test("only root can enter another user's home");
    toy_write(1);
    write_file("a.c", TOY_RIGHT);
    copy_judge("home");
    assert_status(SHELL("chmod 750 home && chown -R 65534:65534 home"), 0);
    assert_status(SHELL("home/judge run a.c"), 0);
    assert_status(SHELL("XDG_CACHE_HOME=$PWD/home home/judge run a.c"), 0);
}
