/* Where kept cases lie, who shares them, and `judge kept`. */
#include "problem/kept.h"
#include "tests/kept/keeping.h"

#include <stdlib.h>

static void keep_subtraction(const char *input, const char *expected) {
    write_subtracting_readme("s");
    write_file("s/a.c", "int solution(int x, int y) { return x - y; }");
    assert_status(JUDGE("run", "s/a.c", "--input", input, "--expect", expected, "--keep"), 0);
}

static const char *const OTHER_SIGNATURES[] = {
    "int solution(int top, int step) { return top - step; }",
    "int solution(int step, int top) { return top - step; }",
    "int solution(int y, int x) { return y - x; }",
    "long long solution(long long top, double step) { return top - step; }",
    "#include <stdlib.h>\nint solution(const char *top, int step) { return atoi(top) - step; }",
};

TEST_EACH(a_kept_case_follows_a_solutions_own_names_order_and_types, OTHER_SIGNATURES) {
    keep_subtraction("50, 8", "42");
    write_file("s/b.c", OTHER_SIGNATURES[row]);
    json_t *result = json_of(JUDGE("run", "s/b.c", "--format", "json"), 0);
    ck_assert_str_eq(json_at(result, "groups.1.passed"), "1");
}

TEST(a_kept_answer_may_outgrow_an_inferred_int) {
    write_file("p/problem.json", "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}],"
                                 " \"returns\": \"int\", \"types_inferred\": true}");
    write_file("p/examples.json", "{\"input\": [2], \"expected\": 4}");
    write_file("p/a.c", "long long solution(int n) { return (long long)n * n; }");
    Error error;
    AUTO_PROBLEM *problem = problem_open("p", &error);
    Case entry = {.input = parse_json("[100000]"), .expected = parse_json("10000000000")};
    KeptReceipt receipt;
    ck_assert(kept_add(problem, &entry, &receipt, &error));
    json_t *result = json_of(JUDGE("run", "p/a.c", "--format", "json"), 0);
    ck_assert_str_eq(json_at(result, "groups.1.passed"), "1");
    problem->types_inferred = false;
    ck_assert(!kept_add(problem, &entry, &receipt, &error));
}

TEST(kept_cases_stay_with_a_site_problem_when_it_is_imported_and_renamed) {
    keep_subtraction("50, 8", "42");
    assert_contains(JUDGE("kept", "빼기")->out, "x = 50");
    assert_contains(JUDGE("kept", "s/a.c")->out, "x = 50");
    assert_status(JUDGE("import", "s", "--into", "imported"), 0);
    assert_status(SHELL("mv imported/* renamed"), 0);
    json_t *result = json_of(JUDGE("run", "s/a.c", "-p", "./renamed", "--format", "json"), 0);
    ck_assert_str_eq(json_at(result, "groups.1.name"), "mine");
}

TEST(two_local_problems_with_one_name_share_nothing) {
    keeping_write();
    keep_for_adding("77, 1");
    assert_status(SHELL("mkdir other && cp -r adding other/"), 0);
    assert_status(JUDGE("run", "almost.c", "-p", "other/adding"), 0);
    assert_status(JUDGE("run", "almost.c", "-p", "other/../adding"), 1);
}

static const struct {
    const char *content, *warning;
} UNUSABLE[] = {
    {"{\"input\": {\"x\": 1,", "odd.json:1"},
    {"{\"input\": {\"x\": 1}, \"expected\": 1}", "solution now takes 2"},
    {"{\"input\": {\"x\": \"007\", \"y\": 1}, \"expected\": 6}", "x: expected an int"},
    {"{\"input\": [3, 1], \"expected\": [2]}", "\"expected\": expected an int"},
    {"{\"format\": 2, \"input\": [3, 1]}", "install a newer judge"},
};

TEST_EACH(an_unusable_kept_case_gets_a_warning_and_costs_no_other, UNUSABLE) {
    keep_subtraction("50, 8", "42");
    const char *path = textf("%s/judge/kept/99002/odd.json", getenv("XDG_DATA_HOME"));
    write_file(path, UNUSABLE[row].content);
    keep_subtraction("6, 1", "5");
    const Process *judge = JUDGE("run", "s/a.c");
    assert_status(judge, 0);
    assert_contains(judge->out, "your kept cases: 2 of 2 passed");
    assert_contains(judge->err, UNUSABLE[row].warning);
    assert_contains(judge->err, "judge kept 99002 --remove odd");
    ck_assert_str_eq(read_file(path), UNUSABLE[row].content);
    ck_assert_str_eq(json_at(kept_listing("99002"), "cases.2.name"), "odd");
    assert_status(JUDGE("kept", "99002", "--remove", "odd"), 0);
    assert_lacks(JUDGE("run", "s/a.c")->err, "left out");
}

TEST(kept_lists_and_removes_cases) {
    keeping_write();
    assert_contains(JUDGE("kept")->out, "You have kept no cases");
    keep_for_adding("1, 1");
    keep_for_adding("2, 2");
    keep_for_adding("3, 3");
    json_t *overview = json_of(JUDGE("kept", "--format", "json"), 0);
    ck_assert_str_eq(json_at(overview, "problems.0.problem"), "adding");
    ck_assert_str_eq(json_at(overview, "problems.0.count"), "3");
    json_t *listing = kept_listing("adding");
    const char *first = json_at(listing, "cases.0.name"), *last = json_at(listing, "cases.2.name");
    assert_contains(JUDGE("__complete", "kept", "adding", "--remove", "")->out, first);

    assert_status(JUDGE("kept", "adding", "--remove", first, "--remove", "no-such"), 2);
    assert_status(JUDGE("kept", "adding", "--remove", first, "--clear"), 2);
    assert_status(JUDGE("kept", "--clear"), 2);
    assert_status(JUDGE("kept", "no-such-problem"), 2);
    ck_assert_str_eq(json_at(kept_listing("adding"), "count"), "3");

    assert_status(JUDGE("kept", "adding", "--remove", first, "--remove", textf("mine/%s", last)),
                  0);
    ck_assert_str_eq(json_at(kept_listing("adding"), "cases.0.name"),
                     json_at(listing, "cases.1.name"));
    assert_status(SHELL("rm -r adding"), 0);
    json_t *cleared = json_of(JUDGE("kept", "adding", "--clear", "--format", "json"), 0);
    ck_assert_str_eq(json_at(cleared, "removed.0"), json_at(listing, "cases.1.name"));
    assert_contains(JUDGE("kept", "--locale", "ko")->out, "보관한 테스트가 없습니다");
}

TEST(runs_that_keep_at_the_same_time_lose_and_repeat_nothing) {
    keeping_write();
    Process *runs[6];
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        runs[i] = JUDGE_START("run", "right.c", "-p", "adding", "--input", textf("%zu, 1", i / 2),
                              "--keep");
    size_t added = 0;
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        added += strstr(process_wait(runs[i])->out, "Kept as") != NULL;
    ck_assert_uint_eq(added, 3);
    ck_assert_str_eq(json_at(kept_listing("adding"), "count"), "3");
}

TEST(a_problem_keeps_a_limited_number_of_cases) {
    keep_subtraction("50, 8", "42");
    for (int i = 1; i < MAX_KEPT_CASES; i++)
        write_file(textf("%s/judge/kept/99002/%d.json", getenv("XDG_DATA_HOME"), i),
                   textf("{\"input\": [%d, 0]}", i));
    const Process *judge = JUDGE("run", "s/a.c", "--input", "3, 3", "--keep");
    assert_status(judge, 2);
    assert_contains(judge->err, "at most 200 cases");
    keep_subtraction("7, 0", "7");
}

TEST(a_large_kept_case_is_stored_in_the_cache_and_listed_in_short) {
    enum { COUNT = 150000 };
    write_file("p/problem.json",
               "{\"parameters\": [{\"name\": \"a\", \"type\": \"int[]\"}], \"returns\": \"int\"}");
    write_file("p/examples.json", "{\"input\": [[1]], \"expected\": 1}");
    write_file("p/a.c",
               "#include <stddef.h>\nint solution(int a[], size_t a_len) { return a[0]; }");
    AUTO_JSON *numbers = json_array();
    for (int i = 0; i < COUNT; i++)
        json_array_append_new(numbers, json_integer(1000000 + i));
    AUTO_JSON *input = json_pack("[O]", numbers);
    Error error;
    AUTO_PROBLEM *problem = problem_open("p", &error);
    KeptReceipt receipt;
    ck_assert(kept_add(problem, &(Case){.input = input}, &receipt, &error));
    ck_assert(kept_add(problem, &(Case){.input = input}, &receipt, &error));
    ck_assert_int_eq(receipt.change, KEPT_ALREADY);
    AUTO_LIST warnings = {0};
    kept_load(problem, &warnings);
    ck_assert_ptr_nonnull(problem->groups[1].cases[0].stored_input);

    const Process *run = JUDGE("run", "p/a.c", "--format", "json");
    ck_assert_str_eq(json_at(json_of(run, 0), "cases.1.unchecked"), "true");
    ck_assert_uint_lt(run->out_size, 5000);
    ck_assert_uint_lt(JUDGE("kept", "p")->out_size, 2000);
    ck_assert_str_eq(json_at(kept_listing("p"), "cases.0.short_input.a.elements"), "150000");
}
