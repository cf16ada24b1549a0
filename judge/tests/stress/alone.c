/* `judge stress` with nothing to compare with, under unread sentences, and with --keep. */
#include "tests/stress/greatest.h"

TEST(a_crash_is_found_and_shrunk_with_no_expected_answer) {
    greatest_problem("");
    greatest_solution("s.c", CRASHES_IF_NEGATIVE);
    Process *stress = STRESS_P("s.c", "--format=json", "--save", "found.json");
    assert_status(stress, 1);
    ck_assert_str_eq(json_field(stress, "counterexample.input.a"), "[-1]");
    ck_assert_str_eq(json_field(stress, "counterexample.verdict"), "RE");
    ck_assert_str_eq(json_field(stress, "counterexample.expected"), "null");
    ck_assert_str_eq(json_field(stress, "compared_with"), "nothing");
    ck_assert_str_eq(json_field(stress, "unread"), "[]");
    ck_assert_str_eq(json_field(stress, "maybe_illegal"), "false");
    assert_contains(stress->err, "Answers were not checked");

    assert_status(JUDGE("run", "s.c", "-pp", "--cases", "found.json"), 1);
    assert_status(JUDGE("run", greatest_solution("a.c", ""), "-pp", "--cases", "found.json"), 0);
}

TEST(an_answer_of_the_wrong_type_is_found_alone) {
    need_language("python");
    greatest_problem("");
    write_file("s.py", "def solution(a):\n    if max(a) >= 0:\n        return max(a)\n");
    Process *stress = STRESS_P("s.py", "--format=json");
    ck_assert_str_eq(json_field(stress, "counterexample.input.a"), "[-1]");
    ck_assert_str_eq(json_field(stress, "counterexample.reason.code"), "wrong_type");
}

TEST(a_wrong_number_passes_alone_and_nothing_is_kept) {
    greatest_problem("");
    Process *stress = STRESS_P(greatest_solution("s.c", NEVER_NEGATIVE), "--count=30", "--keep");
    assert_status(stress, 0);
    assert_contains(stress->out, "Answers were not checked");
    assert_contains(stress->err, "nothing was kept");
    assert_lacks(JUDGE("run", "s.c", "-pp")->out, "mine");
}

TEST(a_kept_counterexample_fails_the_next_plain_run) {
    greatest_problem("");
    Process *stress = STRESS_P(greatest_solution("s.c", CRASHES_IF_NEGATIVE), "--keep");
    assert_contains(stress->err, "judge kept");
    assert_contains(stress->err, "unchecked");
    assert_status(JUDGE("run", "s.c", "-pp"), 1);
    assert_status(JUDGE("run", greatest_solution("wrong.c", NEVER_NEGATIVE), "-pp"), 0);

    stress =
        STRESS_P("wrong.c", "--against", greatest_solution("a.c", ""), "--keep", "--format=json");
    ck_assert_str_eq(json_field(stress, "kept.change"), "replaced");
    assert_status(JUDGE("run", "wrong.c", "-pp"), 1);
    assert_status(JUDGE("run", "a.c", "-pp"), 0);
}

TEST(unread_sentences_are_shown_beside_a_counterexample) {
    greatest_problem(", 'unread': ['Some element is positive.', 'A bell\\u0007 rings.']");
    Process *stress = STRESS_P(greatest_solution("s.c", CRASHES_IF_NEGATIVE));
    assert_status(stress, 1);
    assert_contains(stress->out, "  - Some element is positive.\n");
    assert_lacks(stress->out, "\a");
    assert_contains(stress->out, "judge show ");

    stress = STRESS_P(greatest_solution("a.c", ""), "--count=5", "--format=json");
    ck_assert_str_eq(json_field(stress, "unread.0"), "Some element is positive.");
    ck_assert_str_eq(json_field(stress, "maybe_illegal"), "true");
}

static void write_number_problem(int largest) {
    write_problem("p",
                  textf("'parameters': [{'name': 'n', 'type': 'int', 'range': [1, %d]}],"
                        " 'returns': 'int', 'limits': {'time_ms': 2000, 'memory_mb': 8}",
                        largest),
                  "[{'input': [1], 'expected': 1}]");
}

/* Running them all would use up the time of the search. */
TEST(inputs_that_recur_are_counted_without_being_run) {
    write_number_problem(3);
    write_file("s.c", "#include <time.h>\n"
                      "int solution(int n) { while (clock() < CLOCKS_PER_SEC / 30); return n; }\n");
    Process *stress = STRESS_P("s.c", "--format=json");
    assert_status(stress, 0);
    ck_assert_str_eq(json_field(stress, "tried"), "5000");
}

TEST(a_shrunk_mle_stays_clear_of_the_limit) {
    write_number_problem(20000);
    write_file("s.c", "#include <stdlib.h>\n"
                      "int solution(int n) {\n"
                      "    volatile char *bytes = malloc(n * 1024L);\n"
                      "    for (long i = 0; i < n; i++)\n"
                      "        bytes[i * 1024] = 1;\n"
                      "    return n;\n"
                      "}\n");
    Process *stress = STRESS_P("s.c", "--format=json", "--save", "found.json");
    ck_assert_str_eq(json_field(stress, "counterexample.verdict"), "MLE");
    assert_status(JUDGE("run", "s.c", "-pp", "--cases", "found.json", "--memory-limit=9M"), 1);
}
