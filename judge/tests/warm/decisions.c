/* What a warm runtime may decide, and what goes to a fresh process. */
#include "tests/lang/scenario.h"
#include "tests/warm/warm.h"

#include <stdlib.h>

enum { WRONG = 1, THROWS, SLOW, LARGE, DEEP, TALKATIVE };

static const struct {
    const char *language, *file;
} SOLUTIONS[] = {{"java", "Limits.java"}, {"javascript", "limits.js"}};

static const char *solution(int row) {
    need_language(SOLUTIONS[row].language);
    return repo_path(textf("judge/tests/warm/fixtures/%s", SOLUTIONS[row].file));
}

static json_t *run_with(const char *path, const char *options) {
    return parse_json(
        SHELL(textf("\"$JUDGE\" run '%s' -p ./problem -j1 --format json %s", path, options))->out);
}

TEST_EACH(a_failure_is_decided_by_a_fresh_process, SOLUTIONS) {
    warm_write_problem(textf("[0, 0, %d, 0, 0, 0, %d, 0, 0, 0, 0]", WRONG, THROWS));
    ck_assert_str_eq(warm_run(solution(row)), "AC AC* WA AC AC AC* RE AC AC AC AC*");
}

TEST_EACH(a_pass_near_a_limit_is_decided_by_a_fresh_process, SOLUTIONS) {
    for (int input = SLOW; input <= TALKATIVE; input++) {
        warm_write_problem(textf("[0, 0, %d]", input));
        json_t *result = run_with(solution(row), input == LARGE ? "--memory-limit 128" : "");
        ck_assert_msg(strcmp(warm_verdicts(result), "AC AC* AC") == 0, "input %d: %s", input,
                      warm_verdicts(result));
    }
}

TEST_EACH(a_tight_time_limit_is_never_far, SOLUTIONS) {
    warm_write_problem("[0, 0]");
    ck_assert_str_eq(warm_verdicts(run_with(solution(row), "--time-limit 999ms")), "AC AC");
}

TEST_EACH(a_warm_cases_memory_is_the_runtimes_peak_so_far, SOLUTIONS) {
    warm_write_problem(textf("[%d, 0]", LARGE));
    json_t *warm = run_with(solution(row), ""), *fresh = run_with(solution(row), "--fresh");
    ck_assert_str_eq(warm_verdicts(warm), "AC AC*");
    ck_assert_str_eq(warm_verdicts(fresh), "AC AC");
    ck_assert_int_gt(strtol(json_at(warm, "cases.1.memory_kb"), NULL, 10), 100 << 10);
    ck_assert_int_lt(strtol(json_at(fresh, "cases.1.memory_kb"), NULL, 10), 100 << 10);
}

TEST(a_warm_case_prints_what_a_fresh_one_does) {
    need_language("javascript");
    warm_write_problem("[1, 2]");
    write_file("a.js", "function solution(n) {\n"
                       "  console.log('%d:', n, [[n], {a: '단어'}], new Map([[n, new Set()]]));\n"
                       "  console.error(n, undefined);\n  return n;\n}");
    static const char *const WAYS[] = {"--fresh", "-j1"};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        const char *out = JUDGE("run", "a.js", "-p", "./problem", WAYS[i])->out;
        assert_contains(out, "2: [ [ 2 ], { a: '단어' } ] Map(1) { 2 => Set(0) {} }\n");
        assert_contains(out, "2 undefined\n");
    }
}

static const char *const COMMANDS[] = {"run kim/a.js", "submit kim/a.js", "compare kim/a.js",
                                       "grade . --layout '{person}/*'"};

TEST_EACH(each_command_is_warm_unless_it_is_told_otherwise, COMMANDS) {
    need_language("javascript");
    warm_write_problem("[1, 2]");
    write_file("kim/a.js", "const solution = (n) => n;");
    const char *line = textf("\"$JUDGE\" %s -p ./problem -j1 --format json", COMMANDS[row]);
    const Process *warm = SHELL(line), *fresh = SHELL(textf("%s --fresh", line));
    assert_status(warm, 0);
    assert_status(fresh, 0);
    assert_contains(warm->out, "\"warm\": true");
    assert_lacks(fresh->out, "\"warm\"");
}

TEST(a_file_may_replace_methods_that_the_driver_could_use) {
    need_language("javascript");
    scenario_run("a.js",
                 &(Scenario){"long[] int", "[[[1], [3000000000]]]",
                             .source =
                                 "Array.prototype.find = Math.max = Number.isSafeInteger = null;\n"
                                 "const solution = (n) => [3e9 * n];"});
}

TEST(compare_says_when_times_come_from_a_warm_runtime) {
    need_language("javascript");
    warm_write_problem("[1, 2]");
    write_file("a.js", "const solution = (n) => n;");
    assert_contains(JUDGE("compare", "a.js", "-p", "./problem", "-j1")->out, "--fresh");
    assert_lacks(JUDGE("compare", "a.js", "-p", "./problem", "-j1", "--fresh")->out, "--fresh");
}
