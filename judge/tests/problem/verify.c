#include "tests/problem/folders.h"
#include "workflow/verify/source_change.h"

#include <stdlib.h>

#define DOUBLING                                                                                   \
    "'parameters': [{'name': 'n', 'type': 'int', 'range': [1, 9]}], 'returns': 'int', "            \
    "'limits': {'time_ms': 200}, 'reference': 'reference.c'"
#define KNOWN DOUBLING ", 'solutions': '../known'"
#define CASES "[{'name': 'low', 'input': [1], 'expected': 2}, {'name': 'high', 'input': [9]}]"
#define RETURNING(expression) "int solution(int n) { return " expression "; }"
#define RIGHT RETURNING("n + n")
#define WRONG RETURNING("n + 1")
#define CRASHING RETURNING("*(volatile int *)0")

static void write_doubling(const char *members, const char *cases) {
    write_problem("p", members, cases);
    write_file("p/reference.c", RIGHT);
}

static const json_t *verify_json(int status) {
    Process *verify = JUDGE("verify", "p", "--format", "json");
    assert_status(verify, status);
    return parse_json(verify->out);
}

TEST(verify_passes_when_each_solution_gets_its_folders_verdict) {
    write_doubling(KNOWN, CASES);
    write_file("known/accepted/a.c", RIGHT);
    write_file("known/accepted/notes.txt", "");
    write_file("known/wrong_answer/b.c", WRONG);
    write_file("known/time_limit_exceeded/c.c", "int solution(int n) { for (;;) {} }");
    write_file("known/rejected/d.c", CRASHING);
    const json_t *report = verify_json(0);
    ck_assert_str_eq(json_at(report, "problems.0.warnings"), "[]");
    ck_assert_str_eq(json_at(report, "problems.0.solutions.1.case"), "examples/high");
    ck_assert_str_eq(json_at(report, "problems.0.solutions.2.verdict"), "TLE");
    ck_assert_str_eq(json_at(report, "problems.0.solutions.3.verdict"), "RE");
}

static const struct {
    const char *path, *source, *printed;
} MISPLACED[] = {
    {"known/accepted/a.c", WRONG, "FAILED   accepted/a.c  WA   examples/high"},
    {"known/wrong_answer/a.c", RIGHT, "no case catches it"},
    {"known/wrong_answer/a.c", CRASHING, "FAILED   wrong_answer/a.c  RE"},
    {"known/rejected/a.c", "int solution(", "FAILED   rejected/a.c  CE"},
    {"known/wrong-answer/a.c", WRONG, "did you mean wrong_answer?"},
    {"known/a.c", RIGHT, "is not judged"},
    {"knwon/accepted/a.c", RIGHT, "solutions: "},
};

TEST_EACH(verify_fails_on_a_solution_in_the_wrong_place, MISPLACED) {
    write_doubling(KNOWN, CASES);
    write_file(MISPLACED[row].path, MISPLACED[row].source);
    Process *verify = JUDGE("verify", "p");
    assert_status(verify, 1);
    assert_contains(verify->out, MISPLACED[row].printed);
}

TEST(verify_names_each_illegal_or_wrong_case) {
    write_doubling(
        DOUBLING ", 'validator': 'odd.c'",
        "[{'name': 'big', 'input': [11]}, {'name': 'even', 'input': [2]}, "
        "{'name': 'a', 'input': [1], 'expected': 3}, {'name': 'b', 'input': [3], 'expected': 7}]");
    write_file("p/odd.c", "_Bool solution(int n) { return n % 2; }");
    const json_t *report = verify_json(1);
    assert_contains(json_at(report, "problems.0.errors.0"), "must be 1 to 9");
    assert_contains(json_at(report, "problems.0.errors.1"), "even");
    ck_assert_str_eq(json_at(report, "problems.0.errors.3"),
                     "examples/b expects 7, but the reference returns 6");
}

TEST(verify_warns_once_of_each_bound_that_no_case_reaches) {
    write_problem(
        "p",
        "'sizes': {'L': [1, 3]}, 'returns': 'int', 'parameters': [{'name': 'n', 'type': 'int'}, "
        "{'name': 'w', 'type': 'string', 'length': 'L'}, "
        "{'name': 'a', 'type': 'int[]', 'length': 'L', 'items': {'range': [0, 'n']}}]",
        "[{'input': [5, 'a', [0]], 'expected': 0}, {'input': [9, 'ab', [5, 8]], 'expected': 0}]");
    ck_assert_str_eq(json_at(verify_json(0), "problems.0.warnings"),
                     requoted("['no case has L at its upper bound, 3; the nearest is 2', "
                              "'no case has a[] at its upper bound, n']"));
}

TEST(verify_warns_of_an_accepted_solution_near_a_limit) {
    write_doubling(KNOWN, CASES);
    write_file("known/accepted/slow.c", "#include <time.h>\nint solution(int n) {\n"
                                        "    for (clock_t start = clock(); n == 9 && clock() - "
                                        "start < CLOCKS_PER_SEC * 3 / 5;) {}\n"
                                        "    return 2 * n;\n}");
    Process *verify = JUDGE("verify", "p", "--time-limit", "1s");
    assert_status(verify, 0);
    assert_contains(verify->out, "accepted/slow.c is near the time limit");
}

TEST(verify_counts_a_solution_without_a_toolchain_as_skipped) {
    write_doubling(KNOWN, CASES);
    write_file("known/accepted/a.py", "def solution(n): return 2 * n");
    setenv("JUDGE_PYTHON", "/no/such/python", 1);
    const json_t *report = verify_json(0);
    ck_assert_str_eq(json_at(report, "skipped"), "1");
    ck_assert_str_eq(json_at(report, "problems.0.solutions.0.status"), "skipped");
}

TEST(verify_tries_the_generator) {
    write_doubling(DOUBLING ", 'generator': 'g.c'", CASES);
    write_file(
        "p/g.c",
        "char *solution(long long seed, int size) { return size < 50 ? \"[1]\" : \"[10]\"; }");
    assert_contains(json_at(verify_json(0), "problems.0.warnings.0"), "illegal input");
    write_file("p/g.c", "char *solution(long long seed, int size) { return \"[\"; }");
    assert_contains(json_at(verify_json(3), "problems.0.errors.0"), "generator");
}

static const struct {
    const char *locale, *cause;
} CRASHES[] = {{"en", "a null pointer"}, {"ko", "널 포인터"}};

TEST_EACH(verify_shows_why_a_problems_program_crashed, CRASHES) {
    write_doubling(DOUBLING ", 'generator': 'g.c'", CASES);
    write_file("p/g.c",
               "char *solution(long long seed, int size) { return *(char *volatile *)0; }");
    Process *verify = JUDGE("verify", "p", "--locale", CRASHES[row].locale, "--format", "json");
    assert_status(verify, 3);
    assert_contains(json_at(parse_json(verify->out), "problems.0.errors.0"), CRASHES[row].cause);

    write_doubling(DOUBLING, CASES);
    write_file("p/reference.c", CRASHING);
    verify = JUDGE("verify", "p", "--locale", CRASHES[row].locale);
    assert_status(verify, 3);
    assert_contains(verify->out, CRASHES[row].cause);
}

TEST(verify_finishes_and_exits_with_the_highest_status) {
    write_doubling(DOUBLING, CASES);
    write_problem("broken", ONE_INT, "[");
    Process *verify = JUDGE("verify", "broken", "p");
    assert_status(verify, 2);
    assert_contains(verify->err, "broken/examples.json:1:1");
    assert_contains(verify->out, "Problems verified: 1 of 2.");
}

TEST(mutation_proposes_the_case_at_a_boundary) {
    write_problem("p", DOUBLING, "[{'input': [1]}, {'input': [4]}, {'input': [9]}]");
    write_file("p/reference.c", RETURNING("n < 5"));
    Process *verify = JUDGE("verify", "p", "--mutate", "--count", "100", "--format", "json");
    assert_status(verify, 1);
    const json_t *report = parse_json(verify->out);
    ck_assert_str_eq(json_at(report, "problems.0.mutation.score"), "50.0");
    ck_assert_str_eq(json_at(report, "problems.0.mutation.missed"), "2");
    ck_assert_str_eq(json_at(report, "problems.0.mutation.proposed"),
                     requoted("[{'input': {'n': 5}, 'expected': 0}]"));
}

TEST(mutation_saves_cases_that_catch_the_missed_mutants) {
    write_problem("p", DOUBLING, "[{'input': [1]}, {'input': [4]}, {'input': [9]}]");
    write_file("p/reference.c", RETURNING("n < 5"));
    Process *verify =
        JUDGE("verify", "p", "--mutate", "--count", "100", "--save", "p/examples.json");
    assert_status(verify, 1);
    assert_contains(verify->err, "added to p/examples.json");
    assert_status(JUDGE("verify", "p", "--mutate", "--count", "100"), 0);
    assert_status(JUDGE("verify", "--mutate", "--save", "more.json"), 2);
}

TEST(a_challenge_catches_mutants_too) {
    write_problem("p", DOUBLING,
                  "[{'input': [1]}, {'input': [4]}, {'input': [5], 'challenge': true}]");
    write_file("p/reference.c", RETURNING("n < 5"));
    assert_status(JUDGE("verify", "p", "--mutate", "--count", "100"), 0);
}

TEST(a_long_proposed_case_is_not_printed) {
    write_problem("p",
                  "'parameters': [{'name': 'n', 'type': 'int', 'range': [1, 2]}], "
                  "'returns': 'string', 'reference': 'reference.c'",
                  "[{'input': [1]}]");
    write_file("p/reference.c",
               textf("char *solution(int n) { return n > 1 ? \"%020000d\" : \"\"; }", 0));
    const Process *verify = JUDGE("verify", "p", "--mutate", "--count", "20");
    assert_status(verify, 1);
    assert_contains(verify->out, "a case of 19 KB is too long to show");
    assert_lacks(verify->out, "\"expected\"");
}

TEST(mutation_stops_looping_mutants_and_leaves_out_those_that_do_not_compile) {
    write_problem("p", DOUBLING, "[{'input': [1]}, {'input': [9]}]");
    write_file(
        "p/reference.c",
        "int solution(int n) { while (n) if (n) break; switch (n) { default: break; } return n; }");
    Process *verify = JUDGE("verify", "p", "--mutate", "--time-limit", "3600s");
    assert_status(verify, 0);
    assert_contains(verify->out, "catch 1 of 1 (100.0%)");
    assert_contains(verify->out, "1 more do not compile");
}

TEST(mutation_needs_a_reference_in_c) {
    write_problem("p", ONE_INT, "[{'input': [1], 'expected': 1}]");
    Process *verify = JUDGE("verify", "p", "--mutate");
    assert_status(verify, 2);
    assert_contains(verify->out, "needs a \"reference\" in C");
}

static const struct {
    const char *source, *mutants;
} SOURCES[] = {
    {"#include <a-1.h>\n/* 1 + 1 */ Node *next = (Node *)p->q; f(\"a<b\", &x);", ""},
    {"#define N 0x10u", "#define N 17u|#define N 15u"},
    {"x = 0;", "x = 1;|x = (0 - 1);"},
    {"c = 'a';", "c = ('a' + 1);|c = ('a' - 1);"},
    {"return -a - b * c;", "return a - b * c;|return -a + b * c;|return -a - b + c;"},
    {"a <<= !b;", "a >>= !b;|a <<= b;"},
    {"for (; i < n;) i >= j;",
     "for (; i <= n;) i >= j;|for (; i >= n;) i >= j;|for (; i + 1 < n;) i >= j;|"
     "for (; i < n;) i > j;|for (; i < n;) i < j;"},
};

TEST_EACH(mutation_changes_operators_constants_and_bounds_only, SOURCES) {
    AUTO(source_changes_free) SourceChanges changes = source_changes_find(SOURCES[row].source);
    AUTO_BUFFER mutants = {0};
    for (size_t i = 0; i < changes.count; i++) {
        buffer_puts(&mutants, i ? "|" : "");
        source_change_apply(&mutants, SOURCES[row].source, &changes.items[i]);
    }
    ck_assert_str_eq(buffer_text(&mutants), SOURCES[row].mutants);
}

TEST(verify_warns_of_a_case_file_that_is_never_read) {
    write_doubling(DOUBLING, CASES);
    write_file("p/more.json", requoted(CASES));
    write_file("p/.hidden.json", "{}");
    const json_t *report = verify_json(0);
    assert_contains(json_at(report, "problems.0.warnings.0"), "more.json is not used");
    ck_assert_str_eq(json_at(report, "problems.0.warnings.1"), "(missing)");

    write_doubling(DOUBLING ", 'groups': [{'file': 'more.json'}]", CASES);
    assert_contains(json_at(verify_json(0), "problems.0.warnings.0"), "examples.json is not used");
}

TEST(verify_lists_an_unreadable_problem_in_its_json) {
    write_doubling(DOUBLING, CASES);
    write_file("p/examples.json", "[");
    const json_t *report = verify_json(2);
    ck_assert_str_eq(json_at(report, "problems.0.problem"), "p");
    ck_assert_str_eq(json_at(report, "problems.0.ok"), "false");
    assert_contains(json_at(report, "problems.0.errors.0"), "examples.json");
    write_file("p/problem.json", "{");
    assert_contains(json_at(verify_json(2), "problems.0.errors.0"), "problem.json");
}
