/* Each command still takes the options that a release offered, as listed in its flags.txt. */
#include "tests/released/releases.h"

#include <stdio.h>

/* With --help the judge reads the whole command line, and then runs nothing. */
static void assert_parsed(const char *command, const char *flag, const char *value, int status) {
    const Process *judge = JUDGE(command, "--help", flag, value);
    ck_assert_msg(judge->status == status, "judge %s %s %s: status %d, expected %d\n%s", command,
                  flag, value ? value : "", judge->status, status, judge->err);
}

TEST_EACH(released_flags_are_accepted, RELEASES) {
    for (const char *const *line = release_lines(RELEASES[row], "flags.txt"); *line; line++) {
        char command[32], flag[32], kind[32], value[32];
        ck_assert_int_ge(sscanf(*line, "%31s %31s %31s %31s", command, flag, kind, value), 3);
        bool needs_value = strcmp(kind, "value") == 0;
        assert_parsed(command, flag, NULL, needs_value ? 2 : 0);
        if (needs_value)
            assert_parsed(command, flag, value, 0);
        else if (strcmp(kind, "optional") == 0)
            assert_parsed(command, textf("%s=%s", flag, value), NULL, 0);
    }
}
