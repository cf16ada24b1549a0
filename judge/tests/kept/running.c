/* --keep, and what kept cases do to later runs. */
#include "tests/kept/keeping.h"

#include <stdlib.h>

#define ALMOST "almost.c", "-p", "adding"

TEST(a_kept_case_counts_for_the_verdict_and_not_for_the_score) {
    keeping_write();
    json_t *before = json_of(JUDGE("run", ALMOST, "--format", "json"), 0);
    const Process *keep = JUDGE("run", ALMOST, "--input", "77, 1", "--keep");
    assert_status(keep, 1);
    assert_contains(keep->out, "Kept as case-");

    json_t *after = json_of(JUDGE("run", ALMOST, "--format", "json", "--fail-fast"), 1);
    ck_assert_str_eq(json_at(after, "verdict"), "WA");
    ck_assert_str_eq(json_at(after, "score"), "100.0");
    ck_assert_str_eq(json_at(after, "groups.3.name"), "mine");
    ck_assert_str_eq(json_at(after, "groups.3.kept"), "true");
    ck_assert_str_eq(json_at(after, "cases.4.expected"), "78");
    ck_assert_str_ne(json_at(after, "cases_fingerprint"), json_at(before, "cases_fingerprint"));
}

TEST(kept_cases_take_no_share_of_an_unscored_problem_nor_the_name_of_its_group) {
    write_file("p/problem.json",
               "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\"}");
    write_file("p/examples.json", "{\"input\": [1], \"expected\": 1}");
    write_file("p/mine.cases.json", "{\"input\": [2], \"expected\": 0}");
    write_file("p/a.c", "int solution(int n) { return n; }");
    assert_status(JUDGE("run", "p/a.c", "--input", "3", "--expect", "3", "--keep"), 0);
    json_t *result = json_of(JUDGE("run", "p/a.c", "--format", "json"), 1);
    ck_assert_str_eq(json_at(result, "score"), "50.0");
    ck_assert_str_eq(json_at(result, "groups.1.kept"), "(missing)");
    ck_assert_str_eq(json_at(result, "groups.2.name"), "mine-2");
}

TEST(stopping_among_the_kept_cases_leaves_the_score) {
    keeping_write();
    keep_for_adding("77, 1");
    keep_for_adding("77, 2");
    json_t *result = json_of(JUDGE("run", ALMOST, "--fail-fast", "--format", "json"), 1);
    ck_assert_str_eq(json_at(result, "cases.5.verdict"), "SKIP");
    ck_assert_str_eq(json_at(result, "score"), "100.0");
}

static const struct {
    const char *command;
    int status;
    const char *shown;
} COMMANDS[] = {
    {"run almost.c -p adding --only mine", 1, "--remove case-"},
    {"run almost.c -p adding --locale ko", 1, "보관한 테스트: 0 / 1 통과"},
    {"run almost.c -p adding --format markdown", 1, "--remove case-"},
    {"run almost.c -p adding --format junit", 1, "--remove case-"},
    {"run almost.c -p adding --format html", 1, "--remove case-"},
    {"run almost.c -p adding --format csv", 1, ",mine,case-"},
    {"submit almost.c -p adding", 1, "count for the verdict, not for the score"},
    {"compare almost.c right.c -p adding", 1, "WA 100.0"},
    {"show adding --case mine", 0, "\"left\": 77"},
    {"run almost.c -p adding --examples", 0, "The examples pass"},
    {"run almost.c -p adding --input '1, 1'", 0, "1 of 1"},
    {"run almost.c -p adding --cases adding/accuracy.json", 0, "2 of 2"},
    {"grade group -p adding --strict", 0, "AC 100.0"},
    {"verify adding", 0, "4 cases"},
};

TEST_EACH(each_command_includes_kept_cases_or_leaves_them_out, COMMANDS) {
    keeping_write();
    write_file("group/kim/adding.c", ALMOST_RIGHT);
    keep_for_adding("77, 1");
    const Process *judge = SHELL(textf("\"$JUDGE\" %s", COMMANDS[row].command));
    assert_status(judge, COMMANDS[row].status);
    assert_contains(judge->out, COMMANDS[row].shown);
}

TEST(the_command_that_a_failing_kept_case_gives_removes_it) {
    keeping_write();
    keep_for_adding("77, 1");
    const Process *debug = JUDGE("debug", ALMOST);
    assert_status(debug, 1);
    assert_contains(debug->out, "judge kept local-");
    const char *words = strstr(debug->out, "judge kept local-") + strlen("judge");
    assert_status(SHELL(textf("cd / && \"$JUDGE\"%.*s", (int)strcspn(words, "\n"), words)), 0);
    assert_status(JUDGE("run", ALMOST), 0);
}

TEST(keeping_an_input_again_adds_nothing_and_a_new_answer_replaces_the_old) {
    keeping_write();
    keep_for_adding("5, 6");
    assert_contains(JUDGE("run", ALMOST, "--input", "right=6\nleft=5", "--keep")->out,
                    "already kept");
    const Process *other = JUDGE("run", ALMOST, "--input", "5, 6", "--expect", "12", "--keep");
    assert_contains(other->out, "has replaced 11");
    assert_contains(other->err, "the reference answers 11");
    json_t *listing = kept_listing("adding");
    ck_assert_str_eq(json_at(listing, "count"), "1");
    ck_assert_str_eq(json_at(listing, "cases.0.expected"), "12");
}

TEST(without_an_answer_a_kept_case_is_unchecked_and_the_examples_are_no_full_check) {
    write_subtracting_readme("s");
    write_file("s/a.c", "int solution(int top, int step) { return top - step; }");
    write_file("s/b.c", "#include <stdlib.h>\n"
                        "int solution(int top, int step) { if (!step) abort(); return 7; }");
    const Process *keep = JUDGE("run", "s/a.c", "--input", "4, 0", "--keep", "--format", "json");
    ck_assert_str_eq(json_at(json_of(keep, 0), "verdict"), "AC");
    assert_contains(keep->err, "it is unchecked");
    ck_assert_str_eq(json_at(kept_listing("99002"), "cases.0.expected"), "null");

    const Process *run = JUDGE("run", "s/a.c");
    assert_contains(run->out, "The examples and your kept cases pass");
    assert_contains(run->out, "The site has many more cases");
    assert_contains(run->out, "A kept case with no expected answer");
    assert_contains(JUDGE("run", "s/a.c", "--only", "mine")->out, "an answer left unchecked");
    json_t *crash = json_of(JUDGE("run", "s/b.c", "--format", "json"), 1);
    ck_assert_str_eq(json_at(crash, "verdict"), "RE");
    ck_assert_str_eq(json_at(crash, "scope"), "examples");

    assert_contains(JUDGE("run", "s/a.c", "--input", "4, 0", "--expect", "4", "--keep")->out,
                    "now has an expected answer");
    assert_lacks(JUDGE("run", "s/a.c", "--input", "4, 0", "--keep")->out, "it is unchecked");
    ck_assert_str_eq(json_at(kept_listing("99002"), "cases.0.expected"), "4");
}

static const struct {
    const char *options, *message;
} REFUSALS[] = {
    {"", "--input, which is missing"},
    {"--watch", "--input, which is missing"},
    {"--input '-1000, 1' --expect=-999", "its input is illegal"},
    {"--input '1, 1' --cases adding/accuracy.json --only zero", "--only leaves out"},
};

TEST_EACH(keep_refuses_what_it_cannot_keep, REFUSALS) {
    keeping_write();
    const Process *judge =
        SHELL(textf("\"$JUDGE\" run right.c -p adding --keep %s", REFUSALS[row].options));
    assert_status(judge, 2);
    assert_contains(judge->err, REFUSALS[row].message);
    ck_assert_str_eq(json_at(kept_listing("adding"), "count"), "0");
}

TEST(a_kept_case_that_has_become_illegal_is_left_out) {
    keeping_write();
    keep_for_adding("77, 1");
    assert_status(SHELL("sed -i 's/-999, 999/-999, 50/' adding/problem.json"), 0);
    const Process *judge = JUDGE("run", ALMOST);
    assert_status(judge, 0);
    assert_contains(judge->err, "This kept case is left out");
    assert_lacks(judge->out, "mine");
    assert_status(JUDGE("run", ALMOST, "--only", "mine"), 2);
    ck_assert_str_eq(json_at(kept_listing("adding"), "count"), "1");
}

TEST(rejudging_uses_kept_cases_for_ones_own_attempts_alone) {
    keeping_write();
    setenv("USER", "lee", 1);
    assert_status(JUDGE("submit", ALMOST), 0);
    assert_status(JUDGE("submit", ALMOST, "--user", "kim"), 0);
    keep_for_adding("77, 1");
    assert_status(JUDGE("submit", ALMOST, "--user", "park"), 1);
    assert_status(JUDGE("history", "--rejudge"), 1);
    json_t *history = json_of(JUDGE("history", "--format", "json"), 0);
    ck_assert_str_eq(json_at(history, "results.0.verdict"), "WA");
    ck_assert_str_eq(json_at(history, "results.1.verdict"), "AC");
    ck_assert_str_eq(json_at(history, "results.2.verdict"), "WA");
    assert_contains(JUDGE("history", "3")->out, "your kept cases: 0 of 1 passed");
}

TEST(a_case_file_may_mark_a_case_unchecked) {
    keeping_write();
    write_file("loose.json", "{\"input\": [77, 1], \"unchecked\": true}");
    json_t *result = json_of(JUDGE("run", ALMOST, "--cases", "loose.json", "--format", "json"), 0);
    ck_assert_str_eq(json_at(result, "cases.0.unchecked"), "true");
    assert_contains(JUDGE("show", "adding", "--cases", "loose.json")->out, "\"unchecked\": true");
    assert_contains(JUDGE("run", ALMOST, "--cases", "loose.json")->out, "A case marked");
    write_file("both.json", "{\"input\": [77, 1], \"unchecked\": true, \"expected\": 78}");
    const Process *both = JUDGE("run", ALMOST, "--cases", "both.json");
    assert_status(both, 2);
    assert_contains(both->err, "keep one");
}
