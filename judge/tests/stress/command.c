/* `judge stress`, with real programs. JSON here uses ' for ". */
#include "tests/inputs/spaces.h"

#define STRESS(...) JUDGE("stress", "-p", "p", __VA_ARGS__)
#define STRESS_JSON(...) STRESS("--format", "json", __VA_ARGS__)

#define ANY_NUMBERS "'parameters': [{'name': 'a', 'type': 'int[]'}], 'returns': 'int'"
#define SOME_NUMBERS                                                                               \
    "'parameters': [{'name': 'a', 'type': 'int[]', 'length': [1, 40],"                             \
    " 'items': {'range': [-50, 50]}}], 'limits': {'time_ms': 200, 'memory_mb': 32}"
#define WITH_REFERENCE SOME_NUMBERS ", 'returns': 'int', 'reference': 'reference.c'"

/* A C file that returns the greatest element, after running `flaw`. */
static const char *greatest(const char *path, const char *flaw) {
    return write_file(path, textf("#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"
                                  "int solution(int a[], size_t n) {\n"
                                  "    int best = a[0];\n"
                                  "    for (size_t i = 1; i < n; i++)\n"
                                  "        best = a[i] > best ? a[i] : best;\n"
                                  "    %s\n"
                                  "    return best;\n"
                                  "}\n",
                                  flaw));
}

static const char *never_negative(void) {
    return greatest("wrong.c", "if (best < 0) best = 0;");
}

static void write_json(const char *path, const char *text) {
    AUTO_BUFFER json = {0};
    json_write(&json, quoted_json(text));
    write_file(path, buffer_text(&json));
}

static void problem_with(const char *fields) {
    write_json("p/problem.json", textf("{%s}", fields));
    write_json("p/examples.json", "[{'input': [[3, -7, 5]]}, {'input': [[2, 2]]}]");
    greatest("p/reference.c", "");
}

static void write_generator(const char *body) {
    write_file("p/generator.c", textf("char *solution(long long seed, int size) { %s }", body));
}

static const char *field(const Process *process, const char *path) {
    return json_at(parse_json(process->out), path);
}

static const struct {
    const char *flaw, *verdict, *smallest;
} FLAWS[] = {
    {"if (best < 0) best = 0;", "WA", "[-1]"},
    {"if (n > 2 && best > 6) abort();", "RE", "[0, 0, 7]"},
    {"if (n > 1) for (volatile int spin = 1; spin;);", "TLE", "[0, 0]"},
    {"if (n > 1) { static char *volatile p; p = memset(malloc(99 << 20), 1, 99 << 20); }", "MLE",
     "[0, 0]"},
    /* Smaller inputs fail too, but in another way. */
    {"if (best == 7) { if (n == 1) abort(); best++; }", "WA", "[0, 7]"},
};

TEST_EACH(a_failure_is_found_and_shrunk_with_its_verdict, FLAWS) {
    problem_with(WITH_REFERENCE);
    Process *stress = STRESS_JSON(greatest("flawed.c", FLAWS[row].flaw));
    assert_status(stress, 1);
    ck_assert_str_eq(field(stress, "counterexample.verdict"), FLAWS[row].verdict);
    ck_assert_str_eq(field(stress, "counterexample.input.a"), FLAWS[row].smallest);
    ck_assert_str_ne(field(stress, "counterexample.reason.code"), "(missing)");
    ck_assert_str_eq(field(stress, "inputs"), "constraints");
}

#define BUSY_FOR(ms) "while (clock() < (" ms ") * (CLOCKS_PER_SEC / 1000));"

TEST(a_slow_input_is_confirmed_under_the_real_limit) {
    problem_with(WITH_REFERENCE ", 'generator': 'generator.c'");
    write_generator("return \"[[0, 0, 0, 0, 0, 0, 0, 0]]\";");
    Process *stress = STRESS_JSON(greatest("slow.c", BUSY_FOR("n > 2 ? 900 : 70")));
    assert_status(stress, 1);
    ck_assert_str_eq(field(stress, "counterexample.verdict"), "TLE");
    ck_assert_str_eq(field(stress, "counterexample.input.a"), "[0, 0, 0]");
}

TEST(outlasting_only_the_reduced_limit_is_no_failure) {
    problem_with(WITH_REFERENCE);
    Process *stress = STRESS_JSON(greatest("slow.c", BUSY_FOR("70")), "--count", "4");
    assert_status(stress, 0);
    ck_assert_str_eq(field(stress, "tried"), "4");
    ck_assert_str_eq(field(stress, "counterexample"), "null");
}

TEST(the_seed_decides_the_result_and_the_jobs_do_not) {
    problem_with(WITH_REFERENCE);
    greatest("rare.c", "if (n > 5 && (a[1] * 31 + a[3] * 7 + a[5] + 9000) % 61 == 13) best++;");
    Process *first = STRESS_JSON("rare.c", "--seed", "5", "-j1");
    assert_status(first, 1);
    ck_assert_str_eq(field(first, "seed"), "5");
    ck_assert_str_eq(STRESS_JSON("rare.c", "--seed", "5", "-j2")->out, first->out);
    ck_assert_str_eq(STRESS_JSON("rare.c", "--seed", "5", "-j7")->out, first->out);
    ck_assert_str_ne(field(STRESS_JSON("rare.c", "--seed", "6"), "tried"), field(first, "tried"));
}

TEST(the_printed_and_the_saved_case_both_fail_the_solution) {
    problem_with(WITH_REFERENCE);
    Process *stress = STRESS(never_negative(), "--save", "found.json");
    assert_status(stress, 1);
    assert_contains(stress->err, "judge run wrong.c -p p --cases found.json");
    write_file("pasted.json", textf("[%s]", strstr(stress->out, "{\"name\"")));
    assert_status(JUDGE("run", "wrong.c", "-p", "p", "--cases", "pasted.json"), 1);
    assert_status(JUDGE("run", "p/reference.c", "-p", "p", "--cases", "pasted.json"), 0);

    STRESS(greatest("other.c", "best++;"), "--save", "found.json");
    STRESS("wrong.c", "--save", "found.json");
    json_t *saved = parse_json(read_file("found.json"));
    ck_assert_str_eq(json_at(saved, "cases.0.expected"), "-1");
    ck_assert_str_eq(json_at(saved, "cases.1.input.a"), "[0]");
    ck_assert_str_eq(json_at(saved, "cases.2"), "(missing)");
}

TEST(a_damaged_case_file_is_left_alone_and_the_finding_still_shown) {
    problem_with(WITH_REFERENCE);
    Process *stress = STRESS(never_negative(), "--save", write_file("found.json", "[{oops"));
    assert_status(stress, 2);
    assert_contains(stress->out, "\"expected\": -1");
    ck_assert_str_eq(read_file("found.json"), "[{oops");
}

TEST(the_report_is_also_in_korean) {
    problem_with(WITH_REFERENCE);
    assert_contains(STRESS(never_negative(), "--locale", "ko")->out, "반례: WA");
}

TEST(progress_shows_only_on_a_terminal) {
    need_program("script");
    problem_with(WITH_REFERENCE);
    assert_lacks(STRESS(never_negative())->err, "Searching");
    assert_contains(SHELL("TERM=xterm script -qc '\"$JUDGE\" stress wrong.c -p p' /dev/null")->out,
                    "Searching");
}

TEST(candidates_obey_the_validator) {
    problem_with(WITH_REFERENCE ", 'validator': 'validator.c'");
    write_file("p/validator.c", "#include <stdbool.h>\n#include <stddef.h>\n"
                                "bool solution(int a[], size_t n) { return n > 1 && a[0] < -4; }");
    ck_assert_str_eq(field(STRESS_JSON(never_negative()), "counterexample.input.a"), "[-5, -1]");
}

TEST(a_checker_decides_what_is_wrong) {
    problem_with(WITH_REFERENCE ", 'checker': 'checker.c'");
    write_file("p/checker.c", "#include <stdbool.h>\n#include <stddef.h>\n"
                              "bool solution(int a[], size_t n, int expected, int actual) {"
                              " return actual - expected < 3; }");
    ck_assert_str_eq(field(STRESS_JSON(never_negative()), "counterexample.input.a"), "[-3]");
}

TEST(edge_inputs_join_a_generators_only_where_a_validator_allows_them) {
    problem_with(WITH_REFERENCE ", 'generator': 'generator.c'");
    write_generator("return \"[[4]]\";");
    assert_status(STRESS(never_negative(), "--count", "30"), 0);

    problem_with(WITH_REFERENCE ", 'generator': 'generator.c', 'validator': 'validator.c'");
    write_file("p/validator.c", "#include <stdbool.h>\n#include <stddef.h>\n"
                                "bool solution(int a[], size_t n) { return n > 1 || a[0] > 0; }");
    Process *stress = STRESS_JSON("wrong.c", "--count", "30");
    ck_assert_str_eq(field(stress, "counterexample.input.a"), "[-1, -1]");
    ck_assert_str_eq(field(stress, "inputs"), "generator");
    ck_assert_str_eq(field(stress, "skipped"), "0");
}

TEST(a_generator_may_leave_every_input_to_the_constraints) {
    problem_with(WITH_REFERENCE ", 'generator': 'generator.c'");
    write_file("p/generator.c",
               "char *solution(long long seed, int size, const char *shape) { return \"\"; }");
    Process *stress = STRESS_JSON(never_negative());
    ck_assert_str_eq(field(stress, "counterexample.input.a"), "[-1]");
    ck_assert_str_eq(field(stress, "inputs"), "constraints");
}

TEST(the_largest_input_is_tried_even_when_heavy_ones_use_up_the_count) {
    write_json("p/problem.json",
               "{'parameters': [{'name': 's', 'type': 'string', 'length': [1, 900000],"
               " 'alphabet': 'a'}], 'returns': 'int', 'reference': 'reference.c',"
               " 'generator': 'generator.c'}");
    write_json("p/examples.json", "[{'input': ['a']}]");
    write_file("p/reference.c", "int solution(const char *s) { return 1; }");
    write_file("p/generator.c", "#include <string.h>\n"
                                "char *solution(long long seed, int size, const char *shape) {\n"
                                "    static char text[800005] = \"[\\\"\";\n"
                                "    strcpy((char *)memset(text + 2, 'a', 800000) + 800000,"
                                " \"\\\"]\");\n"
                                "    return size < 100 ? text : \"\";\n"
                                "}\n");
    write_file("other.c", "int solution(const char *text) { return 1; }");
    /* Thirteen of the generator's, which count as 401 each, and then the largest. */
    ck_assert_str_eq(field(STRESS_JSON("other.c"), "tried"), "14");
}

TEST(a_generator_that_grows_quickly_gets_only_small_sizes_at_first) {
    problem_with("'parameters': [{'name': 'a', 'type': 'int[]', 'length': [1, 1000000],"
                 " 'items': {'range': [-9, 9]}}], 'returns': 'int', 'reference': 'reference.c',"
                 " 'generator': 'generator.c'");
    write_generator("static char text[200009] = \"[[\"; int end = 2;"
                    "for (int i = 0; i < 1000 * size; i++) text[end++] = '1', text[end++] = ',';"
                    "text[end - 1] = text[end] = ']'; text[end + 1] = 0; return text;");
    assert_status(STRESS(greatest("long.c", "best += n > 4000;"), "--count", "150"), 0);
}

TEST(illegal_inputs_of_a_generator_are_left_out) {
    problem_with(WITH_REFERENCE ", 'generator': 'generator.c'");
    write_generator("return seed % 2 ? \"[[-99]]\" : \"[[4]]\";");
    Process *stress = STRESS(never_negative(), "--count", "40");
    assert_status(stress, 0);
    assert_contains(stress->out, "Inputs tried: 40");
    assert_contains(stress->out, "a[0]: is -99");

    write_generator("return \"[[-99]]\";");
    stress = STRESS("wrong.c");
    assert_status(stress, 2);
    assert_contains(stress->err, "could be used");
}

TEST(a_failing_reference_or_generator_is_the_judges_error) {
    problem_with(WITH_REFERENCE);
    greatest("p/reference.c", "if (n > 2) abort();");
    Process *stress = STRESS(greatest("right.c", ""));
    assert_status(stress, 3);
    assert_contains(stress->err, "reference");

    problem_with(WITH_REFERENCE ", 'generator': 'generator.c'");
    write_generator("return \"[[1\";");
    stress = STRESS(never_negative());
    assert_status(stress, 3);
    assert_contains(stress->err, "generator");
}

static const struct {
    const char *locale, *cause;
} CRASHES[] = {{"en", "a null pointer"}, {"ko", "널 포인터"}};

TEST_EACH(the_cause_of_a_crashing_reference_is_shown, CRASHES) {
    problem_with(WITH_REFERENCE);
    greatest("p/reference.c", "best = *(volatile int *)0;");
    Process *stress = STRESS(never_negative(), "--locale", CRASHES[row].locale);
    assert_status(stress, 3);
    assert_contains(stress->err, CRASHES[row].cause);

    /* Without constraints every input is skipped as illegal, and the first one says why. */
    problem_with(ANY_NUMBERS ", 'reference': 'reference.c'");
    greatest("p/reference.c", "best = *(volatile int *)0;");
    stress = STRESS("wrong.c", "--locale", CRASHES[row].locale);
    assert_status(stress, 2);
    assert_contains(stress->err, CRASHES[row].cause);
}

TEST(examples_alone_are_varied_with_a_warning) {
    problem_with(ANY_NUMBERS);
    Process *alone = STRESS(never_negative(), "--count", "50");
    assert_status(alone, 0);
    assert_contains(alone->out, "--against");

    Process *stress =
        STRESS_JSON("wrong.c", "--against", greatest("picky.c", "if (n < 2) abort();"));
    assert_status(stress, 1);
    ck_assert_str_eq(field(stress, "counterexample.input.a"), "[-1, -1]");
    ck_assert_str_eq(field(stress, "inputs"), "examples");
    assert_contains(stress->err, "may not be legal");
}

TEST(a_wrong_against_file_is_named_and_its_answer_not_saved) {
    problem_with(WITH_REFERENCE);
    Process *stress = STRESS("p/reference.c", "--against", never_negative(), "--save", "s.json");
    assert_status(stress, 1);
    assert_contains(stress->out, "wrong.c is itself wrong");
    ck_assert_str_eq(json_at(parse_json(read_file("s.json")), "cases.0.expected"), "-1");
}

TEST(inputs_stay_small_enough_for_a_brute_force_that_prints) {
    problem_with(WITH_REFERENCE);
    greatest("brute.c", "int puts(const char *); while (n > 12) puts(\"trying another subset\");");
    Process *stress = STRESS(greatest("right.c", ""), "--against", "brute.c", "--count", "400");
    assert_status(stress, 0);
    assert_contains(stress->out, "brute.c exceeded the limits");
}

TEST(inputs_stay_small_enough_for_a_brute_force) {
    problem_with(WITH_REFERENCE);
    greatest("brute.c", "if (n > 12) for (volatile int spin = 1; spin;);");
    Process *stress = STRESS(greatest("right.c", ""), "--against", "brute.c", "--count", "400");
    assert_status(stress, 0);
    assert_contains(stress->out, "Inputs tried: 400");
    assert_contains(stress->out, "brute.c exceeded the limits");

    stress =
        STRESS("right.c", "--against", greatest("stuck.c", "for (volatile int spin = 1; spin;);"));
    assert_status(stress, 2);
    assert_contains(stress->err, "stuck.c fails with TLE");
}

static const struct {
    const char *file, *flag, *value;
    int status;
    const char *message;
} REFUSALS[] = {
    {"wrong.c", "--against", "./wrong.c", 2, "same code"},
    {"wrong.c", "--against", "copy.c", 2, "same code"},
    {"p/reference.c", "--seed", "1", 2, "same code"},
    {"wrong.c", "--against", "missing.c", 2, "missing.c"},
    {"wrong.c", "--against", "broken.c", 2, "--against file broken.c does not compile"},
    {"wrong.c", "--against", "crashes.c", 2, "--against file crashes.c fails with RE"},
    {"broken.c", "--seed", "1", 1, "broken.c:1"},
    {"wrong.c", "--count", "0", 2, "--count"},
    {"wrong.c", "--seed", "x", 2, "--seed"},
    {"wrong.c", "--save", "p", 2, "--save"},
    {"wrong.c", "--save", "nowhere/s.json", 2, "no folder nowhere"},
};

TEST_EACH(what_cannot_be_compared_is_refused, REFUSALS) {
    problem_with(WITH_REFERENCE);
    write_file("copy.c", read_file(never_negative()));
    write_file("broken.c", "int solution(");
    greatest("crashes.c", "abort();");
    Process *stress = STRESS(REFUSALS[row].file, REFUSALS[row].flag, REFUSALS[row].value);
    assert_status(stress, REFUSALS[row].status);
    assert_contains(stress->err, REFUSALS[row].message);
}

TEST(a_compile_error_is_a_result_in_json) {
    problem_with(WITH_REFERENCE);
    Process *stress = STRESS_JSON(write_file("broken.c", "int solution("));
    ck_assert_str_eq(field(stress, "verdict"), "CE");
    ck_assert_str_eq(field(stress, "reason.code"), "compile_error");
    assert_contains(field(stress, "compiler_output"), "broken.c:1");
}

TEST(a_solution_that_does_not_load_is_a_compile_error) {
    need_language("python");
    problem_with(WITH_REFERENCE);
    Process *stress = STRESS_JSON(write_file("empty.py", "answer = 1\n"));
    assert_status(stress, 1);
    ck_assert_str_eq(field(stress, "verdict"), "CE");
    ck_assert_str_eq(field(stress, "tried"), "0");
    assert_contains(stress->err, "empty.py: ");
}

/* A C file that returns its argument. */
static const char *echo(const char *globals, const char *statement) {
    return textf("#include <stddef.h>\n%s int *solution(int a[], size_t n) { %s return a; }",
                 globals, statement);
}

TEST(c_arrays_take_their_length_from_whoever_knows_it) {
    problem_with(SOME_NUMBERS ", 'returns': 'int[]', 'reference': 'reference.c'");
    write_file("p/reference.c", echo("size_t solution_len;", "solution_len = n;"));
    write_file("plain.c", echo("", ""));
    write_file("wrong.c", echo("", "if (n > 1) a[1] = 0;"));
    Process *stress = STRESS_JSON("plain.c", "--count", "20");
    assert_status(stress, 0);
    ck_assert_str_eq(field(stress, "length_assumed"), "true");
    stress = STRESS_JSON("wrong.c", "--against", "plain.c");
    ck_assert_str_eq(field(stress, "counterexample.expected"), "[0, 1]");

    problem_with(SOME_NUMBERS ", 'returns': 'int[]'");
    stress = STRESS("wrong.c", "--against", "plain.c");
    assert_status(stress, 2);
    assert_contains(stress->err, "solution_len");
}

/* Each is right only on its first call, and wrong even then on negative numbers. */
static const struct {
    const char *language, *file, *text;
} OTHER_LANGUAGES[] = {
    {"python", "s.py", "seen = [0]\ndef solution(a):\n    seen.extend(a)\n    return max(seen)\n"},
    {"javascript", "s.js", "let best = 0;\nconst solution = (a) => (best = Math.max(best, ...a));"},
    {"java", "S.java",
     "class Solution { static int best; int solution(int[] a) {"
     " for (int x : a) best = Math.max(best, x); return best; } }"},
};

TEST_EACH(other_languages_work_on_either_side, OTHER_LANGUAGES) {
    need_language(OTHER_LANGUAGES[row].language);
    problem_with(WITH_REFERENCE);
    const char *file = write_file(OTHER_LANGUAGES[row].file, OTHER_LANGUAGES[row].text);
    Process *stress = STRESS_JSON(file, "--time-limit", "2s", "--memory-limit", "256M");
    assert_status(stress, 1);
    ck_assert_str_eq(field(stress, "counterexample.input.a"), "[-1]");
    assert_status(STRESS(never_negative(), "--against", file, "--count", "100", "--time-limit",
                         "2s", "--memory-limit", "256M"),
                  0);
}
