#include "tests/harness/harness.h"
#include "tests/harness/toy.h"

#include <stdlib.h>
#include <unistd.h>

static void write_problem(const char *type, const char *more, const char *cases) {
    write_file("problem.json", textf("{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}],"
                                     " \"returns\": \"%s\", %s}",
                                     type, more));
    write_file("all.cases.json", cases);
}

static const json_t *judge_json(const char *source, int status) {
    const Process *judge = JUDGE("run", write_file("a.c", source), "--format", "json");
    assert_status(judge, status);
    return parse_json(judge->out);
}

TEST(a_checker_decides_and_its_failure_is_the_judges) {
    write_problem("int", "\"checker\": \"checker.c\"", "[{\"input\": [9], \"expected\": 3}]");
    write_file("checker.c", "_Bool solution(int n, int expected, int actual) {"
                            " return n / actual == actual && expected == 3; }");
    judge_json("int solution(int n) { return -3; }", 0);
    ck_assert_str_eq(json_at(judge_json("int solution(int n) { return 4; }", 1), "verdict"), "WA");
    const json_t *beyond_int = judge_json("long solution(int n) { return 3 + (1L << 32); }", 1);
    ck_assert_str_eq(json_at(beyond_int, "cases.0.actual"), "4294967299");
    write_file("checker.c",
               "_Bool solution(int n, int expected, int actual) { __builtin_abort(); }");
    const json_t *result = judge_json("int solution(int n) { return 3; }", 3);
    ck_assert_str_eq(json_at(result, "verdict"), "JE");
    ck_assert_str_eq(json_at(result, "score"), "null");
    assert_contains(json_at(result, "cases.0.message"), "checker");
}

TEST(a_reference_supplies_missing_answers_and_needs_its_length) {
    write_problem("int[]", "\"reference\": \"reference.c\"", "[{\"input\": [7]}]");
    const char *echo = "int *solution(int n) { static int a[1]; a[0] = n; return a; }";
    write_file("reference.c", textf("unsigned long solution_len = 1;\n%s", echo));
    judge_json(echo, 0);
    write_file("reference.c", echo);
    const Process *judge = JUDGE("run", "a.c");
    assert_status(judge, 3);
    assert_contains(judge->err, "solution_len");
}

TEST(what_a_validator_said_lasts_until_it_or_the_cases_change) {
    write_problem("int", "\"validator\": \"validator.c\"", "[{\"input\": [1], \"expected\": 1}]");
    write_file("a.c", TOY_RIGHT);
    write_file("validator.c", "_Bool solution(int n) { return n > 0; }");
    assert_lacks(JUDGE("run", "a.c")->err, "refuses");
    write_file("all.cases.json", "[{\"name\": \"zero\", \"input\": [0], \"expected\": 0}]");
    for (int again = 0; again < 2; again++) {
        const Process *judge = JUDGE("run", "a.c");
        assert_status(judge, 0);
        assert_contains(judge->err, "\"zero\": the validator refuses");
    }
    write_file("validator.c", "_Bool solution(int n) { return n >= 0; }");
    assert_lacks(JUDGE("run", "a.c")->err, "refuses");
}

TEST(each_group_has_its_own_limits_and_share) {
    write_problem("int",
                  "\"groups\": [{\"file\": \"all.cases.json\", \"score\": 60}, {\"file\": "
                  "\"tight.json\", \"score\": 40, \"limits\": {\"memory_mb\": 16}}]",
                  "[{\"input\": [32], \"expected\": 1}]");
    write_file("tight.json",
               "[{\"input\": [32], \"expected\": 1}, {\"input\": [1], \"expected\": 1}]");
    const json_t *result =
        judge_json("volatile char a[1 << 26]; int solution(int n) {"
                   " for (int i = 0; i < n << 20; i += 512) a[i] = 1; return 1; }",
                   1);
    ck_assert_str_eq(json_at(result, "verdict"), "MLE");
    ck_assert_str_eq(json_at(result, "score"), "80.0");
}

TEST(failing_fast_gives_one_result_at_any_number_of_jobs) {
    toy_write(40);
    write_file(
        "a.c",
        "int usleep(); int solution(int n) { if (n == 3) usleep(100000); return n < 3 ? n : 0; }");
    const Process *judge = JUDGE("run", "a.c", "-j8", "--fail-fast", "--format", "json");
    const json_t *result = parse_json(judge->out);
    for (int n = 0; n < 40; n++)
        ck_assert_str_eq(json_at(result, textf("cases.%d.verdict", n)), n < 3    ? "AC"
                                                                        : n == 3 ? "WA"
                                                                                 : "SKIP");
    ck_assert_str_eq(json_at(result, "scope"), "partial");
}

TEST(an_unchanged_file_is_not_compiled_again) {
    toy_write(1);
    use_own_cache();
    const char *built = "stat -c '%i %y' \"$XDG_CACHE_HOME\"/judge/*/solution.so";
    judge_json(TOY_RIGHT, 0);
    const char *before = SHELL(built)->out;
    assert_status(JUDGE("run", write_file("renamed.c", TOY_RIGHT)), 0);
    ck_assert_str_eq(SHELL(built)->out, before);
    judge_json(TOY_WRONG, 1);
    ck_assert_str_ne(SHELL(built)->out, before);
}

TEST(a_compiler_is_found_through_a_shim_and_a_missing_one_is_explained) {
    toy_write(1);
    write_file("shim", "#!/bin/sh\nexec gcc \"$@\"\n");
    assert_status(SHELL("chmod +x shim"), 0);
    setenv("JUDGE_CC", "./shim", true);
    judge_json(TOY_RIGHT, 0);
    setenv("JUDGE_CC", "./missing", true);
    const Process *judge = JUDGE("run", "a.c");
    assert_status(judge, 3);
    assert_contains(judge->err, "apt install gcc");
}
