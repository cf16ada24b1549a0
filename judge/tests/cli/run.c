#include "base/buffer.h"
#include "tests/cli/adding.h"

#define RUN(...) (adding_write(), JUDGE("run", "-p", "adding", __VA_ARGS__))

static void assert_in_order(const char *text, const char *const *parts) {
    for (const char *at = text; *parts; parts++) {
        at = strstr(at, *parts);
        ck_assert_msg(at != NULL, "no \"%s\" at its place in:\n%.3000s", *parts, text);
    }
}

#define ASSERT_IN_ORDER(text, ...) assert_in_order(text, (const char *const[]){__VA_ARGS__, NULL})

TEST(run_shows_each_case_and_the_score) {
    Process *judge = RUN("right.c");
    assert_status(judge, 0);
    ASSERT_IN_ORDER(judge->out, "examples", "pass  AC   small", "ms", "MB", "accuracy", "zero",
                    "negative", "large", "score: 100.0 / 100.0", "4 of 4 passed", "slowest");
    assert_lacks(judge->out, "Next");
    assert_lacks(judge->err, "Problem:");
}

TEST(run_explains_a_failure) {
    Process *judge = RUN("wrong.c");
    assert_status(judge, 1);
    ASSERT_IN_ORDER(judge->out, "FAIL  WA   negative", "left = -5", "right = 1", "expected   -4",
                    "returned   99", "Mind the sign.", "left is -5 \\x1b[2J", "a complaint",
                    "accuracy: 35.0 / 70.0", "score: 65.0", "judge stress wrong.c -p adding\n");
    assert_lacks(judge->out, "\033");
}

TEST(run_in_korean_uses_the_sites_words) {
    adding_write();
    Process *judge = SHELL("LC_ALL=ko_KR.UTF-8 \"$JUDGE\" run wrong.c -p adding");
    ASSERT_IN_ORDER(judge->out, "채점을 시작합니다.", "정확성  테스트", "테스트 1 〉\t통과 (",
                    "테스트 2 〉\t실패 (", "입력값", "기댓값", "실행 결과", "출력",
                    "효율성  테스트",
                    "채점 결과\n정확성: 35.0\n효율성: 30.0\n합계: 65.0 / 100.0\n");
}

TEST(run_names_a_crash_and_a_command_that_survives_the_shell) {
    write_file("it's 풀이.c", "#include <stdio.h>\n"
                              "int solution(int left, int right) {\n"
                              "    printf(\"last words\");\n"
                              "    if (left == 0) for (;;) __asm__(\"\");\n"
                              "    return left < 0 ? *(volatile int *)0 : left + right;\n"
                              "}\n");
    Process *judge = RUN("it's 풀이.c", "--locale", "ko", "--time-limit", "50ms");
    ASSERT_IN_ORDER(judge->out, "실패 (시간 초과)",
                    "실패 (signal: segmentation fault (core dumped))", "last words");
    const char *command = strstr(judge->out, "judge debug");
    ck_assert_ptr_nonnull(command);
    ck_assert_str_eq(SHELL(textf("judge() { printf '%%s|' \"$@\"; }; %s", command))->out,
                     "debug|it's 풀이.c|-p|adding|--time-limit|50ms|--only|accuracy/zero|");
}

TEST(run_shows_a_compile_error_and_no_cases) {
    Process *judge = RUN("broken.c");
    assert_status(judge, 1);
    ASSERT_IN_ORDER(judge->out, "broken.c:1:", "undeclared", "CE (compile error)", "Next");
    assert_lacks(judge->out, "small");
}

TEST(run_json_has_the_promised_fields) {
    static const char *const fields[][2] = {
        {"format", "1"},
        {"problem", "adding"},
        {"solution", "wrong.c"},
        {"language", "c"},
        {"verdict", "WA"},
        {"scope", "full"},
        {"score", "65.0"},
        {"passed", "3"},
        {"total", "4"},
        {"compiler_output", "(missing)"},
        {"cases.0.group", "examples"},
        {"cases.0.input", "(missing)"},
        {"cases.2.name", "negative"},
        {"cases.2.input.left", "-5"},
        {"cases.2.expected", "-4"},
        {"cases.2.actual", "99"},
        {"cases.2.stdout", "left is -5 \033[2J\n"},
        {"cases.2.stderr", "a complaint\n"},
    };
    json_t *result = parse_json(RUN("wrong.c", "--format", "json")->out);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        ck_assert_str_eq(json_at(result, fields[i][0]), fields[i][1]);
    static const char *const present[] = {"cases_fingerprint", "sandbox",
                                          "cases.0.time_ms",   "cases.0.call_ms",
                                          "cases.0.memory_kb", "cases.2.message"};
    for (size_t i = 0; i < COUNT_OF(present); i++)
        ck_assert_str_ne(json_at(result, present[i]), "(missing)");
}

static const struct {
    const char *flags, *scope, *total, *last;
    int status;
} SELECTIONS[] = {
    {"--examples", "examples", "1", "AC", 0},
    {"--only zero --only efficiency/large", "partial", "2", "AC", 0},
    {"--fail-fast", "partial", "4", "SKIP", 1},
    {"--input '2, 3'", "partial", "1", "AC", 0},
    {"--input '[2, 3]' --expect 6", "partial", "1", "WA", 1},
    {"--input '{\"right\": 1, \"left\": -1}'", "partial", "1", "WA", 1},
    {"--cases mine.json --cases adding/examples.json", "partial", "3", "AC", 0},
};

TEST_EACH(run_chooses_cases, SELECTIONS) {
    adding_write();
    write_file("mine.json", "[{\"input\": [1, 1]}, {\"input\": [2, 2], \"expected\": 4}]");
    Process *judge =
        SHELL(textf("\"$JUDGE\" run wrong.c -p adding --format json %s", SELECTIONS[row].flags));
    assert_status(judge, SELECTIONS[row].status);
    json_t *result = parse_json(judge->out);
    size_t last = json_array_size(json_object_get(result, "cases")) - 1;
    ck_assert_str_eq(json_at(result, "scope"), SELECTIONS[row].scope);
    ck_assert_str_eq(json_at(result, "score"), "null");
    ck_assert_str_eq(json_at(result, "total"), SELECTIONS[row].total);
    ck_assert_str_eq(json_at(result, textf("cases.%zu.verdict", last)), SELECTIONS[row].last);
}

TEST(run_on_one_input_shows_value_and_prints_and_warns_if_illegal) {
    Process *judge = RUN("wrong.c", "--input", "5000, 1");
    assert_status(judge, 0);
    ASSERT_IN_ORDER(judge->out, "returned   5001", "left is 5000");
    ASSERT_IN_ORDER(judge->err, "warning:", "left");
}

TEST(run_says_what_it_did_not_check) {
    write_file("pair/problem.json",
               "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int[]\"}");
    write_file("pair/examples.json", "[{\"input\": [7], \"expected\": [7, 7]}]");
    write_file("pair/mine.c",
               "int *solution(int n) { static int a[2]; a[0] = a[1] = n; return a; }");
    Process *judge = JUDGE("run", "pair/mine.c");
    assert_status(judge, 0);
    assert_contains(judge->err, "pair, from the problem.json beside the file");
    ASSERT_IN_ORDER(judge->out, "Only the examples were run", "length was assumed");
    assert_contains(JUDGE("run", "pair/mine.c", "--input", "1")->out, "solution_len");
}

TEST(run_shows_later_failures_in_one_line) {
    AUTO_BUFFER cases = {0};
    for (int i = 1; i <= 12; i++)
        buffer_printf(&cases, "%c{\"input\": [%d, 0]}", i == 1 ? '[' : ',', -i);
    Process *judge = RUN("wrong.c", "--cases", write_file("many.json", textf("%s]", cases.data)));
    ASSERT_IN_ORDER(judge->out, "left = -10", "expected -11, returned 99", "--only NAME");
    assert_lacks(judge->out, "left = -11");
}

static const struct {
    const char *only, *first, *total;
} AS_SHOWN[] = {
    {"정확성", "zero", "2"},
    {"정확성/2", "negative", "1"},
    {"정확성/negative", "negative", "1"},
    {"efficiency/1", "large", "1"},
};

TEST_EACH(only_takes_cases_as_the_korean_report_shows_them, AS_SHOWN) {
    adding_write();
    Process *judge =
        JUDGE("run", "right.c", "-p", "adding", "--format", "json", "--only", AS_SHOWN[row].only);
    assert_status(judge, 0);
    ck_assert_str_eq(json_at(parse_json(judge->out), "cases.0.name"), AS_SHOWN[row].first);
    ck_assert_str_eq(json_at(parse_json(judge->out), "total"), AS_SHOWN[row].total);
}

TEST(a_case_keeps_its_number_when_it_is_run_alone) {
    Process *judge = RUN("right.c", "--locale", "ko", "--only", "정확성/2", "--only", "large");
    ASSERT_IN_ORDER(judge->out, "정확성", "테스트 2 〉", "negative", "효율성", "테스트 1 〉",
                    "large");
}

TEST(only_refuses_a_number_that_names_no_one_case) {
    adding_write();
    assert_contains(JUDGE("run", "right.c", "-p", "adding", "--only", "2")->err, "GROUP/2");
    assert_status(JUDGE("run", "right.c", "-p", "adding", "--only", "accuracy/0"), 2);
    assert_status(JUDGE("run", "right.c", "-p", "adding", "--only", "accuracy/3"), 2);
}
