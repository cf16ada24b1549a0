/* `judge stress` against several solutions, which vote. */
#include "tests/stress/greatest.h"

#define AGAINST_FOLDER(...) STRESS_P("s.c", "--against", "g", "--format=json", __VA_ARGS__)

enum { MAX_VOTERS = 5 };

static const char *const VOTER_FILES[MAX_VOTERS] = {"g/a.c", "g/b.c", "g/c.c", "g/d.c", "g/e.c"};

#define SCATTERS(n) "if (best < 0) best = " #n ";"

/* The solution returns 0 where all elements are negative. */
static const struct {
    const char *flaws[MAX_VOTERS];
    const char *expected;
} VOTES[] = {
    {{"", ""}, "-1"},
    {{NEVER_NEGATIVE, "", ""}, "-1"},
    {{CRASHES_IF_NEGATIVE, "", ""}, "-1"},
    {{SCATTERS(7), SCATTERS(7), ""}, "7"},
    {{"", SCATTERS(8)}, NULL},
    {{"", CRASHES_IF_NEGATIVE}, NULL},
    {{"", SCATTERS(8), SCATTERS(9)}, NULL},
    {{"", "", "", SCATTERS(8), SCATTERS(8)}, NULL},
    /* The others agree, but no `int` is that large. */
    {{SCATTERS(1L << 40), SCATTERS(1L << 40)}, NULL},
};

TEST_EACH(only_two_thirds_of_the_others_make_an_answer_expected, VOTES) {
    greatest_problem("");
    greatest_solution("s.c", NEVER_NEGATIVE);
    for (size_t i = 0; i < MAX_VOTERS && VOTES[row].flaws[i]; i++)
        greatest_solution(VOTER_FILES[i], VOTES[row].flaws[i]);
    Process *stress = AGAINST_FOLDER("--count=20");
    assert_status(stress, VOTES[row].expected ? 1 : 0);
    if (VOTES[row].expected) {
        ck_assert_str_eq(json_field(stress, "counterexample.input.a"), "[-1]");
        ck_assert_str_eq(json_field(stress, "counterexample.expected"), VOTES[row].expected);
    } else {
        ck_assert_str_eq(json_field(stress, "tried"), "20");
        ck_assert_str_ne(json_field(stress, "skipped"), "0");
    }
}

TEST(the_report_says_who_said_what) {
    greatest_problem("");
    greatest_solution("s.c", NEVER_NEGATIVE);
    greatest_solution("g/a.c", CRASHES_IF_NEGATIVE);
    greatest_solution("g/b.c", "");
    greatest_solution("g/c.c", "");
    Process *stress = STRESS_P("s.c", "--against", "g/a.c", "--against=g/b.c", "--against=g/c.c");
    assert_contains(stress->out, "s.c answers differently from 2 of the 3 others");
    assert_contains(stress->out, "  s.c    0\n  g/b.c  -1\n  g/c.c  -1\n  g/a.c  RE: ");
    assert_lacks(stress->out, "wrong answer");
    assert_contains(STRESS_P("s.c", "--against=g", "--locale=ko")->out, "다른 풀이 3개 중 2개");

    stress = AGAINST_FOLDER("--seed=1");
    ck_assert_str_eq(json_field(stress, "counterexample.verdict"), "WA");
    ck_assert_str_eq(json_field(stress, "counterexample.disagreement"), "true");
    ck_assert_str_eq(json_field(stress, "counterexample.answers.0.reason.code"), "aborted");
    ck_assert_str_eq(json_field(stress, "counterexample.answers.1"),
                     "{\"solution\": \"g/b.c\", \"answer\": -1, \"majority\": true}");
}

TEST(shrinking_loses_none_of_the_majority) {
    greatest_problem("");
    greatest_solution("s.c", "if (best == 50) best = 0;");
    greatest_solution("g/a.c", "");
    greatest_solution("g/b.c", "");
    greatest_solution("g/c.c", "if (n == 1 && best == 50) abort();");
    write_problem("p",
                  "'parameters': [{'name': 'a', 'type': 'int[]', 'length': [1, 40], 'items': "
                  "{'range': [0, 50]}}], 'returns': 'int', 'generator': 'generator.c'",
                  NULL);
    write_file("p/generator.c",
               "char *solution(long long seed, int size) { return \"[[4, 50, 9, 1]]\"; }");
    ck_assert_str_eq(json_field(AGAINST_FOLDER("--seed=1"), "counterexample.input.a"), "[0, 50]");
}

TEST(one_that_shares_a_rare_bug_cannot_hide_it_at_any_number_of_jobs) {
    const char *rare = "if (n == 9 && best > 0) best++;";
    greatest_problem("");
    greatest_solution("s.c", rare);
    greatest_solution("g/a.c", rare);
    greatest_solution("g/b.c", "");
    greatest_solution("g/c.c", "");
    Process *stress = AGAINST_FOLDER("-j1");
    assert_status(stress, 1);
    ck_assert_int_gt(json_integer_value(json_object_get(parse_json(stress->out), "tried")), 100);
    ck_assert_str_eq(AGAINST_FOLDER("-j3")->out, stress->out);
}

TEST(a_folder_gives_one_vote_to_each_different_solution_that_works) {
    greatest_problem("");
    greatest_solution("g/s.c", NEVER_NEGATIVE);
    greatest_solution("g/a.c", "");
    write_file("g/b.c", read_file("g/a.c"));
    write_file("g/c.c", read_file("g/s.c"));
    write_file("g/d.c", "int solution(const char *text) { return 0; }");
    greatest_solution("g/e.c", "best++;");
    greatest_solution("g/old/f.c", "");
    write_file("g/.hidden.c", "");
    write_file("g/README.md", "Notes");
    Process *stress = STRESS_P("g/s.c", "--against=g", "--against=./g/a.c", "--format=json");
    assert_status(stress, 1);
    ck_assert_str_eq(json_field(stress, "against"), "[\"g/a.c\"]");
    const char *const causes[] = {"same_text", "same_text", "compile_error", "fails_example",
                                  "(missing)"};
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        ck_assert_str_eq(json_field(stress, textf("left_out.%zu.cause", i)), causes[i]);
    assert_contains(stress->err, "Left out g/e.c: it fails an example (WA)");
}

TEST(a_folder_without_sources_gives_those_of_its_folders) {
    greatest_problem("");
    greatest_solution("s.c", NEVER_NEGATIVE);
    write_file("g/kim/a.c", read_file(greatest_solution("a.c", "")));
    write_file("g/lee/deeper/b.c", "");
    ck_assert_str_eq(json_field(AGAINST_FOLDER("--seed=1"), "against"), "[\"g/kim/a.c\"]");
}

TEST(a_folder_with_no_use_or_too_many_solutions_is_refused) {
    greatest_problem("");
    greatest_solution("s.c", NEVER_NEGATIVE);
    write_file("g/README.md", "Notes");
    Process *stress = AGAINST_FOLDER("--seed=1");
    assert_status(stress, 2);
    assert_contains(stress->err, "g: no other solution");

    greatest_solution("g/e.c", "best++;");
    stress = AGAINST_FOLDER("--seed=1");
    assert_status(stress, 2);
    assert_contains(stress->err, "g/e.c fails an example");

    for (int i = 0; i < 32; i++)
        greatest_solution(textf("g/%d.c", i), "");
    stress = AGAINST_FOLDER("--seed=1");
    assert_status(stress, 2);
    assert_contains(stress->err, "at most 32");
}

TEST(a_lone_other_that_crashes_or_loops_does_not_end_the_search) {
    greatest_problem("");
    greatest_solution("picky.c", "if (n == 1 && best == 0) for (volatile int spin = 1; spin;);"
                                 "if (best <= 0) abort();");
    greatest_solution("s.c", "if (n > 3) best++;");
    Process *stress = STRESS_P("s.c", "--against=picky.c", "--format=json");
    assert_status(stress, 1);
    ck_assert_str_ne(json_field(stress, "skipped"), "0");

    stress = STRESS_P(greatest_solution("a.c", ""), "--against=picky.c", "--count=20");
    assert_status(stress, 0);
    assert_contains(stress->out, "swap the two files");
}

TEST(others_that_never_agree_end_the_search_with_the_cause) {
    greatest_problem("");
    greatest_solution("s.c", "");
    greatest_solution("g/a.c", "if (best != 5 && best != 2) best += 100;");
    greatest_solution("g/b.c", "if (best != 5 && best != 2) best += 200;");
    write_file("p/problem.json", requoted("{'parameters': [{'name': 'a', 'type': 'int[]', 'length':"
                                          " [1, 9], 'items': {'range': [-999, 999]}}],"
                                          " 'returns': 'int', 'generator': 'generator.c'}"));
    write_file("p/generator.c", "char *solution(long long seed, int size) { return \"[[9]]\"; }");
    Process *stress = AGAINST_FOLDER("--seed=1");
    assert_status(stress, 2);
    assert_contains(stress->err, "could be used: the other solutions do not agree");
    assert_contains(stress->err, "g/a.c: 109; g/b.c: 209");
}

TEST(a_brute_force_among_quick_others_does_not_cut_the_size) {
    greatest_problem("");
    greatest_solution("s.c", "");
    greatest_solution("g/a.c", "if (n > 5) for (volatile int spin = 1; spin;);");
    greatest_solution("g/b.c", "");
    greatest_solution("g/c.c", "");
    Process *stress = AGAINST_FOLDER("--count=200");
    ck_assert_str_eq(json_field(stress, "tried"), "200");
    ck_assert_str_eq(json_field(stress, "largest_size"), "(missing)");
}

/* A C file that returns its argument. */
static void echo(const char *path, bool sets_length, const char *flaw) {
    write_file(path, textf("/* %s */\n#include <stddef.h>\n%s\n"
                           "int *solution(int a[], size_t n) { %s %s return a; }",
                           path, sets_length ? "size_t solution_len;" : "",
                           sets_length ? "solution_len = n;" : "", flaw));
}

static void echo_problem(const char *members) {
    write_problem("p",
                  textf("'parameters': [{'name': 'a', 'type': 'int[]', 'length': [1, 9], 'items': "
                        "{'range': [0, 9]}}], 'returns': 'int[]'%s",
                        members),
                  "[{'input': [[4]], 'expected': [4]}]");
}

#define LOSES_SECOND "if (n > 1) a[1] = 0;"
#define SWAPS_ENDS "int last = a[n - 1]; a[n - 1] = a[0]; a[0] = last;"

TEST(c_arrays_without_a_length_vote_at_the_length_of_one_that_has_it) {
    echo_problem("");
    echo("s.c", false, LOSES_SECOND);
    echo("g/a.c", false, "");
    echo("g/b.c", false, "");
    Process *stress = AGAINST_FOLDER("--seed=1");
    assert_status(stress, 2);
    assert_contains(stress->err, "solution_len");

    echo("s.c", true, LOSES_SECOND);
    ck_assert_str_eq(json_field(AGAINST_FOLDER("--seed=1"), "counterexample.expected"), "[0, 1]");

    echo("s.c", false, LOSES_SECOND);
    echo("g/c.c", true, "");
    stress = AGAINST_FOLDER("--seed=1");
    ck_assert_str_eq(json_field(stress, "counterexample.expected"), "[0, 1]");
    ck_assert_str_eq(json_field(stress, "counterexample.answers.0.majority"), "true");
}

static const char *const ANY_ORDER[] = {", 'compare': 'unordered'", ", 'checker': 'checker.c'"};

TEST_EACH(answers_that_the_problem_takes_for_equal_agree, ANY_ORDER) {
    write_file("p/checker.c",
               "#include <stdbool.h>\n#include <stddef.h>\n"
               "bool solution(int a[], size_t n, int e[], size_t e_n, int got[], size_t got_n) {\n"
               "    int sum = 0;\n"
               "    for (size_t i = 0; i < n; i++) sum += a[i] - got[i];\n"
               "    return sum == 0;\n"
               "}\n");
    echo_problem(ANY_ORDER[row]);
    echo("s.c", true, "if (n > 1 && a[0] != a[n - 1]) a[0]++;");
    echo("g/a.c", true, "if (n > 1) a[0] += 5;");
    echo("g/b.c", true, SWAPS_ENDS);
    echo("g/c.c", true, "");
    Process *stress = AGAINST_FOLDER("--seed=1");
    assert_status(stress, 1);
    ck_assert_str_eq(json_field(stress, "counterexample.answers.0.majority"), "false");
    ck_assert_str_eq(json_field(stress, "counterexample.answers.1.majority"), "true");
    ck_assert_str_eq(json_field(stress, "counterexample.answers.2.majority"), "true");
}

TEST(languages_and_readings_of_a_guessed_type_vote_together) {
    need_language("python");
    need_language("javascript");
    write_problem("p",
                  "'parameters': [{'name': 'n', 'type': 'int', 'range': [1, 99]}], 'returns': "
                  "'int', 'types_inferred': true",
                  "[{'input': [2], 'expected': 4}]");
    write_file("s.c", "int solution(int n) { return n < 7 ? n + n : 0; }");
    write_file("g/a.py", "def solution(n): return str(n + n)");
    write_file("g/b.js", "const solution = (n) => 2 * n;");
    Process *stress = AGAINST_FOLDER("--seed=1");
    ck_assert_str_eq(json_field(stress, "counterexample.input.n"), "7");
    ck_assert_str_eq(json_field(stress, "counterexample.answers.0.answer"), "14");
    ck_assert_str_eq(json_field(stress, "counterexample.answers.1.answer"), "14");
}

TEST(an_answer_beyond_a_guessed_type_is_shown_but_does_not_spoil_a_case_file) {
    greatest_problem(", 'types_inferred': true");
    greatest_solution("s.c", "");
    greatest_solution("g/a.c", SCATTERS(1L << 40));
    Process *stress = AGAINST_FOLDER("--save=found.json");
    assert_status(stress, 2);
    ck_assert_str_eq(json_field(stress, "counterexample.expected"), "1099511627776");
    assert_contains(stress->err, "not saved");
    assert_status(SHELL("test -e found.json"), 1);
}

TEST(a_brute_force_that_counts_up_to_a_number_gets_small_numbers) {
    write_problem("p",
                  "'parameters': [{'name': 'n', 'type': 'int', 'range': [1, 1000000000]}],"
                  " 'returns': 'int', 'limits': {'time_ms': 50}",
                  "[{'input': [2], 'expected': 2}]");
    write_file("s.c", "int solution(int n) { return n; }");
    write_file("g/a.c",
               "int solution(int n) { for (volatile int spin = n > 5000; spin;); return n; }");
    Process *stress = AGAINST_FOLDER("--count=150");
    ck_assert_str_eq(json_field(stress, "tried"), "150");
    ck_assert_str_eq(json_field(stress, "skipped"), "0");
    assert_contains(stress->err, "g/a.c is too slow on large numbers");
}
