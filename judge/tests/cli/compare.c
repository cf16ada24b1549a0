#include "tests/cli/adding.h"

#include <stdio.h>

#define COMPARE(...) JUDGE("compare", "-p", "adding", __VA_ARGS__)

TEST(compare_shows_a_grid_and_totals) {
    adding_write();
    Process *judge = COMPARE("right.c", "wrong.c", "broken.c");
    assert_status(judge, 1);
    const char *line = strstr(judge->out, "accuracy/negative");
    ck_assert_ptr_nonnull(line);
    char verdicts[3][4];
    ck_assert_int_eq(sscanf(line, "%*s %3s %*s %3s %*s %3s", verdicts[0], verdicts[1], verdicts[2]),
                     3);
    ck_assert_str_eq(textf("%s %s %s", verdicts[0], verdicts[1], verdicts[2]), "AC WA CE");
    assert_contains(judge->out, "1.00x");
    assert_contains(judge->out, "#2 WA negative: expected -4, returned 99");
    assert_status(COMPARE("right.c", "adding/reference.c"), 0);
}

TEST(compare_takes_folders_and_goes_on_past_a_bad_operand) {
    adding_write();
    write_file("all/b/deep.c", ADDING_RIGHT);
    write_file("all/a.c", ADDING_WRONG);
    write_file("all/.hidden.c", ADDING_BROKEN);
    write_file("all/notes.txt", "not a solution");
    Process *judge = COMPARE("absent.c", "all", "--format", "json");
    assert_status(judge, 2);
    assert_contains(judge->err, "absent.c");
    json_t *json = parse_json(judge->out);
    ck_assert_str_eq(json_at(json, "results.0.solution"), "all/a.c");
    ck_assert_str_eq(json_at(json, "results.1.solution"), "all/b/deep.c");
    ck_assert_str_eq(json_at(json, "results.2"), "(missing)");
}

static const struct {
    const char *before, *after, *line;
    int status;
} HISTORIES[] = {
    {ADDING_RIGHT, ADDING_WRONG, "Regression: mine.c, accuracy/negative: WA, was AC", 1},
    {ADDING_WRONG, ADDING_BROKEN, "Regression: mine.c: CE, was WA", 1},
    {ADDING_WRONG, ADDING_WRONG, "Regressions against the baseline: 0", 0},
    {ADDING_BROKEN, ADDING_WRONG, "Regressions against the baseline: 0", 0},
    {ADDING_WRONG, ADDING_RIGHT, "Fixed: mine.c", 0},
};

TEST_EACH(compare_with_a_baseline_fails_only_on_what_is_new, HISTORIES) {
    adding_write();
    COMPARE(write_file("mine.c", HISTORIES[row].before), "wrong.c", "-o", "before.json");
    Process *judge = COMPARE("./wrong.c", write_file("mine.c", HISTORIES[row].after), "--baseline",
                             "before.json");
    assert_status(judge, HISTORIES[row].status);
    assert_contains(judge->out, HISTORIES[row].line);
}

TEST(compare_takes_one_run_as_the_baseline_of_any_file) {
    adding_write();
    JUDGE("run", "right.c", "-p", "adding", "-o", "before.json");
    Process *judge = COMPARE("wrong.c", "--baseline", "before.json", "--format", "json");
    assert_status(judge, 1);
    ck_assert_str_eq(json_at(parse_json(judge->out), "regressions.0.case"), "accuracy/negative");
}

TEST(compare_does_not_excuse_a_new_file_by_its_namesake) {
    adding_write();
    COMPARE(write_file("kim/main.c", ADDING_WRONG), "right.c", "-o", "before.json");
    Process *judge =
        COMPARE("kim/main.c", write_file("lee/main.c", ADDING_WRONG), "--baseline", "before.json");
    assert_status(judge, 1);
    assert_contains(judge->out, "Regression: lee/main.c: WA");
}

static const char *const BAD_BASELINES[][2] = {
    {"{", "before.json:1"},
    {"[1]", "not a result"},
    {"{\"results\": []}", "no result for adding"},
    {"{\"format\": 2}", "newer judge"},
};

TEST_EACH(compare_refuses_a_bad_baseline, BAD_BASELINES) {
    adding_write();
    Process *judge =
        COMPARE("right.c", "--baseline", write_file("before.json", BAD_BASELINES[row][0]));
    assert_status(judge, 2);
    assert_contains(judge->err, BAD_BASELINES[row][1]);
}
