/* Each verdict, from a real program in every language. */
#include "tests/verdicts/actions.h"

#include <stdlib.h>

static const char *const languages[] = {ALL_LANGUAGES};

typedef struct Expectation {
    const char *action;
    const char *verdict;
    const char *field, *part; /* optional: something that the case's result must say */
    const char *only;         /* the languages that can do it; NULL for all */
} Expectation;

static const Expectation endings[] = {
    {"return", "AC", NULL, NULL, NULL},
    {"deep-recursion", "AC", NULL, NULL, NULL},
    {"prints", "AC", NULL, NULL, NULL},
    {"state", "AC", NULL, NULL, NULL},
    {"state-again", "AC", NULL, NULL, NULL},
    {"garbage", "AC", NULL, NULL, NULL},
    {"thread", "AC", NULL, NULL, "c cpp java python swift kotlin csharp go"},
    {"untouched-array", "AC", NULL, NULL, "c cpp"},
    {"library-names", "AC", NULL, NULL, "c cpp"},
    {"wrong", "WA", "stdout", "before the end", NULL},
    {"one-big-allocation", "MLE", NULL, NULL, NULL},
    {"many-small-allocations", "MLE", NULL, NULL, NULL},
    {"refused-allocation", "MLE", NULL, NULL, "c cpp java python swift kotlin csharp go"},
    {"touched-array", "MLE", NULL, NULL, "c cpp"},
    {"crash", "RE", "stdout", "before the end", NULL},
    {"endless-recursion", "RE", "message", "stack overflow", NULL},
    {"exit", "RE", "message", "exit", NULL},
    {"abort", "RE", "message", "abort", "c cpp"},
    {"divide", "RE", "message", "division by zero", "c cpp"},
    {"assert", "RE", "message", "failed assertion", "c cpp"},
    {"endless-printing", "OLE", "stdout", "again", NULL},
    {"endless-errors", "OLE", "stderr", "again", NULL},
};

static const Expectation delays[] = {
    {"spin", "TLE", "stdout", "before the end", NULL},
    {"sleep", "TLE", "message", "asleep", NULL},
    {"blocked-read", "TLE", "message", "blocked", NULL},
};

/* One case at a time, so that one host serves them all, and any state would carry over. */
static void check(const char *language, const Expectation *table, size_t count, const char *limit) {
    const char *solution = copy_fixture(language, "actions");
    Action actions[COUNT_OF(endings)];
    size_t used = 0;
    for (size_t i = 0; i < count; i++)
        if (has_language(table[i].only, language))
            actions[used++] = (Action){.name = table[i].action, .expected = 1};
    actions_write_problem(actions, used);
    const Process *judge =
        JUDGE("run", solution, "-p", "actions", "-j1", "--time-limit", limit, "--format", "json");
    assert_status(judge, 1);
    const json_t *result = parse_json(judge->out);
    for (const Expectation *row = table; row < table + count; row++) {
        if (!has_language(row->only, language))
            continue;
        assert_verdict(result, row->action, row->verdict);
        if (row->field)
            assert_contains(action_field(result, row->action, row->field), row->part);
    }
}

TEST_EACH(each_ending_gets_its_verdict, languages) {
    check(languages[row], endings, COUNT_OF(endings), "20s");
}

TEST_EACH(each_delay_exceeds_the_time_limit, languages) {
    check(languages[row], delays, COUNT_OF(delays), "400ms");
}

TEST_EACH(a_loop_while_loading_exceeds_the_time_limit, languages) {
    const char *solution = copy_fixture(languages[row], "loading");
    actions_write_problem(&(Action){.name = "return", .expected = 1}, 1);
    const Process *judge =
        JUDGE("run", solution, "-p", "actions", "--time-limit", "200ms", "--format", "json");
    assert_verdict(parse_json(judge->out), "return", "TLE");
}

TEST(reported_memory_does_not_grow_with_the_case_files) {
    enum { LARGE_INPUT_BYTES = 30 << 20 };
    const char *solution = copy_fixture("c", "actions");
    const Action actions[] = {{"prints", textf("%*s", LARGE_INPUT_BYTES, ""), 0, 1},
                              {"return", "", 0, 1}};
    actions_write_problem(actions, COUNT_OF(actions));
    const Process *judge = JUDGE("run", solution, "-p", "actions", "-j1", "--format", "json");
    assert_status(judge, 0);
    const json_t *result = parse_json(judge->out);
    ck_assert_int_gt(strtol(action_field(result, "prints", "memory_kb"), NULL, 10), 30 << 10);
    ck_assert_int_lt(strtol(action_field(result, "return", "memory_kb"), NULL, 10), 4 << 10);
}
