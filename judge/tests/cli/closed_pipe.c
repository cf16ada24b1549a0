/* A reader that leaves early, as `head` does, is no error to report. */
#include "tests/cli/adding.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>

static const char *const COMMANDS[] = {
    "\"$JUDGE\" list",
    "\"$JUDGE\" --help",
    "\"$JUDGE\" run right.c -p adding --no-cache",
    "\"$JUDGE\" run right.c -p adding --format json",
    "\"$JUDGE\" run right.c -p adding -o /dev/fd/4",
    "\"$JUDGE\" run right.c -p adding --watch",
    "trap '' PIPE; \"$JUDGE\" list",
};

TEST_EACH(a_closed_pipe_ends_the_judge_quietly, COMMANDS) {
    ck_assert_int_eq(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
    adding_write();
    const Process *judge = SHELL(textf("mkdir tmp; export TMPDIR=$PWD/tmp; mkfifo pipe;"
                                       "exec 3<>pipe 4>pipe 3<&-; %s >&4",
                                       COMMANDS[row]));
    assert_status(judge, 128 + SIGPIPE);
    ck_assert_str_eq(judge->err, "");
    /* A process that was left running would hold this up until the test times out. */
    while (wait(NULL) > 0)
        continue;
    assert_status(COMMAND("rmdir", "tmp"), 0);
}
