/* When the failing case shows no fault, `debug` looks at the others. */
#include "tests/harness/harness.h"

/* The answer is n. The solution is wrong on 2, and overruns a buffer where `overrun` holds. */
static void write_solution(const char *overrun, const char *answer) {
    need_language("cpp");
    write_file("problem.json",
               "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\"}");
    write_file("all.cases.json", "[{\"name\": \"one\", \"input\": [1], \"expected\": 1},"
                                 " {\"name\": \"two\", \"input\": [2], \"expected\": 2},"
                                 " {\"name\": \"three\", \"input\": [3], \"expected\": 3}]");
    write_file("a.c", textf("#include <stdlib.h>\nint solution(int n) {\n"
                            "    volatile char *bytes = malloc(4);\n    bytes[%s ? 4 : 0] = 1;\n"
                            "    return n == 2 ? 0 : %s;\n}\n",
                            overrun, answer));
}

static const struct {
    const char *overrun, *answer, *heading;
} OTHERS[] = {
    {"n == 1", "n", "all/one passes only by luck"},
    {"n == 3", "n", "all/three passes only by luck"},
    {"n == 3", "1", "all/three: WA"},
};

TEST_EACH(debug_finds_an_overrun_in_another_case, OTHERS) {
    write_solution(OTHERS[row].overrun, OTHERS[row].answer);
    const Process *judge = JUDGE("debug", "a.c");
    assert_status(judge, 1);
    const char *const in_order[] = {"all/two: WA", "found no fault here", OTHERS[row].heading,
                                    "out of bounds of allocated memory", "a.c:4"};
    const char *rest = judge->out;
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        assert_contains(rest, in_order[i]);
        rest = strstr(rest, in_order[i]);
    }
}

TEST(debug_gives_both_cases_in_json) {
    write_solution("n == 1", "n");
    const json_t *json = parse_json(JUDGE("debug", "a.c", "--format", "json")->out);
    ck_assert_str_eq(json_at(json, "cases.0.reason.code"), "heap_out_of_bounds");
    ck_assert_str_eq(json_at(json, "cases.1.reason.code"), "wrong_value");
}

TEST(debug_says_how_many_other_cases_are_clean) {
    write_solution("0", "1");
    const Process *judge = JUDGE("debug", "a.c");
    assert_contains(judge->out, "Of the other cases, the sanitizers found nothing in 2 of 2.");
    assert_lacks(judge->out, "all/three");
}

TEST(debug_takes_a_challenge_only_when_it_is_named) {
    write_solution("n == 2", "n");
    write_file("all.cases.json",
               "[{\"name\": \"hard\", \"input\": [2], \"expected\": 2, \"challenge\": true},"
               " {\"name\": \"one\", \"input\": [1], \"expected\": 1}]");
    const Process *judge = JUDGE("debug", "a.c", "--only", "all");
    assert_status(judge, 0);
    assert_contains(judge->out, "found nothing in 1 of 1");
    assert_contains(judge->out, "The challenges are left out");
    judge = JUDGE("debug", "a.c", "--only", "hard", "--only", "one");
    assert_status(judge, 1);
    assert_contains(judge->out, "a.c:4");
}
