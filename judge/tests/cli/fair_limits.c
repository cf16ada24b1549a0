/* Limits by language, how a limit compares with the site's, and hints that fit the verdict. */
#include "tests/harness/harness.h"

#define LOOP "int solution(int n) { for (volatile int i = 0;; i = !i); }\n"
#define HOARD                                                                                      \
    "int solution(int n) { static volatile char all[99 << 20];"                                    \
    " for (int i = 0; i < 99 << 20; i += 999) all[i] = 1; return 1; }\n"

/* `keys` are more of problem.json, and `group` more of its one group, which is named for `file`. */
static void write_problem(const char *keys, const char *file, const char *group) {
    write_file(
        "p/problem.json",
        textf("{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\","
              " \"groups\": [{\"file\": \"%s\" %s}] %s}",
              file, group, keys));
    write_file(textf("p/%s", file), "[{\"input\": [1], \"expected\": 1}]");
    write_file("a.c", "int solution(int n) { return n; }\n");
    write_file("a.py", "def solution(n): return n\n");
}

static const json_t *run_json(const char *arguments) {
    return parse_json(SHELL(textf("\"$JUDGE\" run -p p --format json %s", arguments))->out);
}

#define SCALED(factors) ", \"limits\": {\"time_ms\": 300, \"scale_by_language\": " factors "}"

static const struct {
    const char *keys, *group, *arguments, *time_ms;
} SCALINGS[] = {
    {"", SCALED("true"), "a.c", "300"},
    {"", SCALED("true"), "a.py", "1500"},
    {"", SCALED("{\"python\": 2.5}"), "a.py", "750"},
    {"", SCALED("{\"java\": 9}"), "a.py", "1500"},
    {"", SCALED("false"), "a.py", "300"},
    {SCALED("true"), "", "a.py", "1500"},
    {SCALED("true"), ", \"limits\": {\"memory_mb\": 99}", "a.py", "1500"},
    {SCALED("true"), ", \"limits\": {\"time_ms\": 400}", "a.py", "400"},
    {"", SCALED("true"), "a.py --time-limit 700ms", "700"},
    {"", SCALED("true"), "a.py --memory-limit 99M", "1500"},
};

TEST_EACH(a_time_limit_scales_by_language_only_where_the_problem_says_so, SCALINGS) {
    need_language("python");
    write_problem(SCALINGS[row].keys, "efficiency.json", SCALINGS[row].group);
    ck_assert_str_eq(json_at(run_json(SCALINGS[row].arguments), "groups.0.limits.time_ms"),
                     SCALINGS[row].time_ms);
}

TEST(the_scaled_limit_is_the_one_enforced_and_shown) {
    write_problem("", "efficiency.json",
                  ", \"limits\": {\"time_ms\": 20, \"scale_by_language\": {\"c\": 3}}");
    write_file("a.c", LOOP);
    ck_assert_str_eq(json_at(run_json("a.c"), "cases.0.reason.limit_ms"), "60");
    assert_contains(JUDGE("show", "p", "--lang", "python")->out, "100ms");
    ck_assert_str_eq(json_at(parse_json(JUDGE("show", "p", "--format", "json")->out),
                             "groups.0.time_ms_by_language.java"),
                     "40");
}

static const struct {
    const char *group, *message;
} BAD_FACTORS[] = {
    {SCALED("5"), "scale_by_language: expected true, false or factors"},
    {SCALED("{\"python\": 0}"), "python: expected a number from 1 to 100"},
    {SCALED("{\"pyhton\": 2}"), "there is no language \"pyhton\""},
};

TEST_EACH(a_bad_time_factor_is_refused, BAD_FACTORS) {
    write_problem("", "efficiency.json", BAD_FACTORS[row].group);
    const Process *judge = JUDGE("run", "a.c", "-p", "p");
    assert_status(judge, 2);
    assert_contains(judge->err, BAD_FACTORS[row].message);
}

#define ON_SITE ", \"aliases\": [\"12345\"]"

static const struct {
    const char *keys, *file, *group, *source, *limit, *message;
} COMPARISONS[] = {
    {ON_SITE, "accuracy.json", "", LOOP, "--time-limit 30ms",
     "ran for more than 30 ms (the site allows 10000 ms)"},
    {ON_SITE, "efficiency.json", "", LOOP, "--time-limit 30ms",
     "ran for more than 30 ms (our estimate: the site keeps its efficiency limits secret)"},
    {ON_SITE, "efficiency.json", ", \"beyond_site\": true", LOOP, "--time-limit 30ms",
     "ran for more than 30 ms (the site allows 10000 ms)"},
    {ON_SITE, "accuracy.json", "", HOARD, "--memory-limit 20M",
     "used more than 20 MB (the site states no limit, and has accepted 1010 MB)"},
    {"", "accuracy.json", "", LOOP, "--time-limit 30ms", "ran for more than 30 ms"},
};

TEST_EACH(a_limit_is_compared_with_the_sites, COMPARISONS) {
    write_problem(COMPARISONS[row].keys, COMPARISONS[row].file, COMPARISONS[row].group);
    write_file("a.c", COMPARISONS[row].source);
    ck_assert_str_eq(json_at(run_json(textf("a.c %s", COMPARISONS[row].limit)), "cases.0.message"),
                     COMPARISONS[row].message);
}

TEST(a_timeout_with_memory_over_the_limit_says_so) {
    need_language("javascript");
    write_problem("", "accuracy.json", "");
    write_file("a.js", "function solution(n) { for (;;); }\n");
    const json_t *result = run_json("a.js --time-limit 100ms --memory-limit 16M");
    ck_assert_str_eq(json_at(result, "verdict"), "TLE");
    assert_contains(json_at(result, "cases.0.message"), "over the memory limit of 16 MB");
    assert_lacks(json_at(run_json("a.js --time-limit 100ms"), "cases.0.message"), "memory");
}

static void write_hints(const char *hints) {
    write_problem("", "accuracy.json", "");
    write_file("p/accuracy.json", textf("[{\"input\": [1], \"expected\": 1, %s}]", hints));
}

#define HINTS                                                                                      \
    "\"hints\": [{\"for\": [\"TLE\", \"MLE\"], \"hint\": \"slow\"}, {\"for\": [\"WA\"], "          \
    "\"hint\": \"wrong\"},"                                                                        \
    " {\"for\": [\"null_pointer\"], \"hint\": \"null\"}]"

static const struct {
    const char *hints, *source, *hint;
} HINTED[] = {
    {HINTS, LOOP, "slow"},
    {HINTS, "int solution(int n) { return 0; }", "wrong"},
    {HINTS, "int solution(int n) { return *(volatile int *)0; }", "null"},
    {HINTS, "#include <stdlib.h>\nint solution(int n) { abort(); }", "(missing)"},
    {HINTS ", \"hint\": \"any\"", "#include <stdlib.h>\nint solution(int n) { abort(); }", "any"},
};

TEST_EACH(a_hint_is_shown_only_for_what_it_explains, HINTED) {
    write_hints(HINTED[row].hints);
    write_file("a.c", HINTED[row].source);
    ck_assert_str_eq(json_at(run_json("a.c --time-limit 50ms"), "cases.0.hint"), HINTED[row].hint);
}

TEST(grade_gives_each_solution_the_hint_for_its_own_verdict_when_it_resumes_too) {
    write_hints(HINTS);
    write_file("group/kim/p.c", HINTED[1].source);
    write_file("group/lee/p.c", HINTED[2].source);
    for (int round = 0; round < 2; round++) {
        const json_t *grades =
            parse_json(JUDGE("grade", "group", "-p", "p", "--format", "json")->out);
        ck_assert_str_eq(json_at(grades, "results.0.cases.0.hint"), "wrong");
        ck_assert_str_eq(json_at(grades, "results.1.cases.0.hint"), "null");
    }
}

static const struct {
    const char *hints, *message;
} BAD_HINTS[] = {
    {"\"hints\": {}", "hints: expected an array"},
    {"\"hints\": [{\"hint\": \"x\"}]", "hints[0]: expected an object such as"},
    {"\"hints\": [{\"for\": [\"WA\"]}]", "hints[0]: expected an object such as"},
    {"\"hints\": [{\"for\": [\"AC\"], \"hint\": \"x\"}]", "\"AC\" is not WA, TLE"},
};

TEST_EACH(a_bad_hint_is_refused, BAD_HINTS) {
    write_hints(BAD_HINTS[row].hints);
    const Process *judge = JUDGE("run", "a.c", "-p", "p");
    assert_status(judge, 2);
    assert_contains(judge->err, BAD_HINTS[row].message);
}
