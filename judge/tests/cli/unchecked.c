/* No report passes off an answer that nobody checked as a right one. */
#include "tests/cli/adding.h"

/* -1000 is outside the constraints, so the reference gives no answer. */
#define ILLEGAL "-p adding --input '-1000, 1'"

static const struct {
    const char *command, *shown, *not_shown;
} VIEWS[] = {
    {"compare right.c wrong.c", "#2 wrong.c  ran", "AC"},
    {"compare wrong.c --baseline failed.json", "Regressions against the baseline: 0", "Fixed"},
    {"run wrong.c --format markdown", "input: unchecked", "AC"},
    {"run wrong.c --format csv", ",unchecked", "WA"},
    {"run wrong.c --format html", ">ran<", "accepted"},
    {"submit wrong.c", "Since attempt 1", "now passing"},
};

TEST_EACH(a_view_does_not_call_an_unchecked_answer_right, VIEWS) {
    adding_write();
    assert_status(
        SHELL("\"$JUDGE\" submit wrong.c " ILLEGAL " --expect=-999 --format json >failed.json"), 1);
    const Process *judge = SHELL(textf("\"$JUDGE\" %s " ILLEGAL, VIEWS[row].command));
    assert_status(judge, 0);
    assert_contains(judge->out, VIEWS[row].shown);
    assert_lacks(judge->out, VIEWS[row].not_shown);
}
