/* A report says how much was checked, and blames a solution only for what is its own. */
#include "tests/cli/adding.h"

TEST(a_run_on_examples_shows_prints_claims_little_and_says_what_is_next) {
    adding_write();
    write_file("adding/examples.json", "[{\"input\": [1, 2]}, {\"input\": [4, 4]}]");
    const char *text = JUDGE("run", "wrong.c", "-p", "adding", "--examples")->out;
    assert_contains(text, "left is 1");
    assert_contains(text, "left is 4");
    assert_contains(text, "The examples pass: 2 of 2\n");
    assert_contains(text, "run the other cases:\n  judge run wrong.c -p adding\n");
    assert_lacks(text, "accepted");
    assert_lacks(JUDGE("run", "wrong.c", "-p", "adding")->out, "left is 4");
    assert_contains(
        JUDGE("run", "wrong.c", "-p", "adding", "--examples", "--format", "markdown")->out,
        "The examples pass");
}

/* A problem with one example, and no reference. `keys` are more of its problem.json. */
static void write_bare_problem(const char *returns, const char *expected, const char *keys) {
    write_file(
        "p/problem.json",
        textf("{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"%s\" %s}",
              returns, keys));
    write_file("p/examples.json", textf("[{\"input\": [1], \"expected\": %s}]", expected));
    write_file("a.c", "int solution(int n) { return n; }\n");
}

TEST(a_problem_with_only_examples_points_to_a_second_solution) {
    write_bare_problem("int", "1", "");
    assert_contains(JUDGE("run", "a.c", "-p", "p")->out, "judge stress a.c -p p --against OTHER");
}

TEST(an_input_with_no_known_answer_is_run_and_shown) {
    write_bare_problem("int", "1", "");
    const Process *judge = JUDGE("run", "a.c", "-p", "p", "--input", "42");
    assert_status(judge, 0);
    assert_contains(judge->out, "returned   42");
    assert_contains(judge->out, "left unchecked");
    assert_lacks(judge->out, "pass");
    JUDGE("submit", "a.c", "-p", "p");
    assert_contains(JUDGE("submit", "a.c", "-p", "p", "--input", "42")->out, "→ ran");
    const json_t *result =
        parse_json(JUDGE("run", "a.c", "-p", "p", "--input", "42", "--format", "json")->out);
    ck_assert_str_eq(json_at(result, "cases.0.unchecked"), "true");
    ck_assert_str_eq(json_at(result, "cases.0.actual"), "42");
    ck_assert_str_eq(json_at(result, "cases.0.expected"), "null");
}

static const struct {
    const char *type, *source, *shown;
} ARRAYS_WITHOUT_LENGTH[] = {
    {"int[]", "int *solution(int n) { int *a = calloc(n, 4); a[0] = 7; return a; }", "[7, 0, 0]"},
    {"int[]", "int *solution(int n) { return NULL; }", "[]"},
    {"string[]",
     "char **solution(int n) { char **a = malloc(80); memset(a, 0x5a, 80);"
     " a[0] = \"x\"; a[1] = strdup(\"y\"); return a; }",
     "[\"x\", \"y\"]"},
    {"int[][]", "int **solution(int n) { static int *a[9], b[] = {1, 2}; a[0] = b; return a; }",
     "[[1, 2]]"},
    {"int[][]",
     "typedef int Row[2];\nRow *solution(int n) { static Row a[] = {{1, 2}, {3, 4}}; return a; }",
     "[[1, 2], [3, 4]]"},
};

TEST_EACH(a_c_array_with_no_known_answer_is_shown_to_the_end_of_its_memory, ARRAYS_WITHOUT_LENGTH) {
    write_bare_problem(ARRAYS_WITHOUT_LENGTH[row].type, "[]", "");
    write_file("a.c", textf("#include <stdlib.h>\n#include <string.h>\n%s",
                            ARRAYS_WITHOUT_LENGTH[row].source));
    const Process *judge = JUDGE("run", "a.c", "-p", "p", "--input", "3");
    assert_status(judge, 0);
    assert_contains(judge->out, textf("returned   %s\n", ARRAYS_WITHOUT_LENGTH[row].shown));
    assert_contains(judge->out, "to the end of its memory");
    assert_lacks(judge->out, "assumed");
}

TEST(debug_does_not_take_spare_room_in_an_answer_for_an_uninitialised_read) {
    write_bare_problem("int[]", "[]", "");
    write_file("a.c", "#include <stdlib.h>\n"
                      "int *solution(int n) { int *a = malloc(40); a[0] = n; return a; }");
    assert_status(JUDGE("debug", "a.c", "-p", "p", "--input", "3"), 0);
}

#define FAILS_ON_ODD "int solution(int n) { return n % 2 ? *(volatile int *)0 : n; }\n"

static const struct {
    const char *language, *file, *source;
} VALIDATORS[] = {
    {"c", "v.c", "char *solution(int n) { return n % 2 ? \"n is even\\nn은 짝수\" : \"\"; }\n"},
    {"python", "v.py", "def solution(n): return 'n is even\\nn은 짝수' if n % 2 else ''\n"},
};

TEST_EACH(an_illegal_input_has_its_rule_named_and_gets_no_answer, VALIDATORS) {
    need_language(VALIDATORS[row].language);
    write_bare_problem(
        "int", "1", textf(", \"reference\": \"r.c\", \"validator\": \"%s\"", VALIDATORS[row].file));
    write_file(textf("p/%s", VALIDATORS[row].file), VALIDATORS[row].source);
    write_file("p/r.c", FAILS_ON_ODD);
    const Process *judge = JUDGE("run", "a.c", "-p", "p", "--input", "3");
    assert_status(judge, 0);
    assert_contains(judge->err, "--input: the validator refuses this input: n is even\n");
    assert_contains(judge->out, "returned   3");
    assert_lacks(judge->out, "expected");
    assert_contains(JUDGE("run", "a.c", "-p", "p", "--input", "3", "--locale", "ko")->err,
                    ": n은 짝수");

    judge = JUDGE("run", "p/r.c", "--input", "3");
    assert_status(judge, 2);
    assert_contains(judge->out, "a right solution may fail on it too");

    write_file("mine.json", "[{\"input\": [2]}, {\"input\": [3]}]");
    const json_t *result =
        parse_json(JUDGE("run", "a.c", "-p", "p", "--cases", "mine.json", "--format", "json")->out);
    ck_assert_str_eq(json_at(result, "cases.0.unchecked"), "(missing)");
    ck_assert_str_eq(json_at(result, "cases.1.unchecked"), "true");
    ck_assert_str_eq(json_at(result, "cases.1.illegal"), "true");
}

TEST(a_loose_tolerance_gets_a_warning) {
    write_bare_problem("double", "1.5", ", \"tolerance\": 1e6");
    assert_contains(JUDGE("run", "a.c", "-p", "p")->err, "warning: the tolerance is 1e+06");
    assert_contains(JUDGE("verify", "p")->out, "the tolerance is 1e+06");
    write_bare_problem("double", "1.5", ", \"tolerance\": 0.01");
    assert_lacks(JUDGE("run", "a.c", "-p", "p")->err, "tolerance");
}

static const struct {
    const char *format, *mark;
} LENGTH_MARKS[] = {
    {"text", "? Rests on an assumed length"},
    {"markdown", "AC 100.0?"},
    {"html", "AC 100.0?"},
    {"csv", ",AC (length assumed),"},
    {"junit", "name=\"length_assumed\" value=\"true\""},
};

TEST_EACH(a_gradebook_marks_a_pass_that_rests_on_an_assumed_length, LENGTH_MARKS) {
    write_bare_problem("int[]", "[1]", "");
    write_file("p/more.cases.json", "[{\"input\": [2], \"expected\": [2]}]");
    const char *body = "int *solution(int n) { static int a[9]; a[0] = n; return a; }\n";
    write_file("group/kim/p.c", body);
    assert_contains(JUDGE("grade", "group", "-p", "p", "--format", LENGTH_MARKS[row].format)->out,
                    LENGTH_MARKS[row].mark);
    write_file("group/kim/p.c", textf("unsigned long solution_len = 1;\n%s", body));
    assert_lacks(JUDGE("grade", "group", "-p", "p", "--format", LENGTH_MARKS[row].format)->out,
                 LENGTH_MARKS[row].mark);
}

TEST(a_solution_that_fails_many_cases_gets_few_hints) {
    AUTO_BUFFER cases = {0};
    for (int i = 1; i <= 5; i++)
        buffer_printf(&cases, "%c{\"input\": [%d, 0], \"hint\": \"advice %d\"}", i == 1 ? '[' : ',',
                      -i, i);
    adding_write();
    write_file("adding/accuracy.json", textf("%s]", cases.data));
    const char *text = JUDGE("run", "wrong.c", "-p", "adding")->out;
    assert_contains(text, "advice 3");
    assert_lacks(text, "advice 4");
}
