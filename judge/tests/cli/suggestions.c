/* A command that the judge suggests runs as it is shown. */
#include "tests/cli/adding.h"

/* Runs the rest of the line that starts with `start`, as bash reads it. */
static const Process *run_suggestion(const char *text, const char *start) {
    assert_contains(text, start);
    const char *line = strstr(text, start);
    return COMMAND("bash", "-c",
                   textf("judge() { \"$JUDGE\" \"$@\"; }; %.*s", (int)strcspn(line, "\n"), line));
}

/* None names its language, and the shell or the option parser would take each for something else.
 * The last has a tab, a backslash and a byte of CP949. */
static const char *const AWKWARD_NAMES[] = {"it's $HOME *", "-풀이", "a\tb\\'\xB0"};

TEST_EACH(what_stress_suggests_fails_in_the_same_way, AWKWARD_NAMES) {
    adding_write();
    const char *file =
        write_file(AWKWARD_NAMES[row], "int solution(int a, int b) { return 5000; }\n");
    const Process *stress =
        JUDGE("stress", "-p", "adding", "--lang", "c", "--memory-limit", "16M", "--time-limit",
              "7s", "--count", "1", "--save", textf("%s.json", file), "--", file);
    assert_status(stress, 1);
    assert_contains(stress->err, "--time-limit 7000ms --memory-limit 16M");
    const Process *run = run_suggestion(stress->err, "judge run");
    assert_status(run, 1);
    assert_contains(run->out, "WA");
}

TEST(what_run_suggests_debugs_the_same_input) {
    adding_write();
    write_file("my file", "int solution(int left, int right) { return left / (right + 1); }\n");
    const Process *run = JUDGE("run", "my file", "-p", "adding", "--lang", "c", "--input", "7, -1",
                               "--expect", "-6");
    const Process *debug = run_suggestion(run->out, "judge debug");
    assert_status(debug, 1);
    assert_contains(debug->out, "left = 7");
    assert_contains(debug->out, "my file:1");
}

TEST(what_new_suggests_judges_the_starter) {
    adding_write();
    const Process *run = run_suggestion(JUDGE("new", "adding", "it's.c")->out, "judge run");
    assert_status(run, 1);
    assert_contains(run->out, "WA");
}
