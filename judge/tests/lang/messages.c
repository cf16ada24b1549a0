/* What drivers report in their own words reads in both languages, from one cached build. */
#include "engine/coded_text.h"
#include "engine/verdict.h"
#include "lang/language.h"
#include "tests/lang/scenario.h"

#define ONE_INT "int int", "[[[2], 4]]"
#define LARGE_INPUT "int long", "[[[3000000000], 4]]"

static const struct {
    const char *path, *signature, *cases, *source;
    const char *english, *korean;
} MESSAGES[] = {
    {"a.c", "int string[]", "[[[[\"long\"]], 4]]", "int solution(char w[][2], int n) { return 4; }",
     "an argument does not fit the array size in solution's declaration", "배열 크기보다 큽니다"},
    {"a.cpp", ONE_INT, "int solution(int n) { throw n; }", "uncaught exception int",
     "처리되지 않은 예외 int"},
    {"a.cpp", ONE_INT, "#include <new>\nint solution(int n) { throw std::bad_alloc(); }",
     "MB)\nuncaught exception std::bad_alloc", "처리되지 않은 예외 std::bad_alloc"},
    {"a.py", ONE_INT, "def solution(n): return {}", "returned a dict,", "dict 타입의 값"},
    {"a.py", ONE_INT, "def solution(n): return enumerate([])", "returned an enumerate,",
     "enumerate 타입의 값"},
    {"a.py", ONE_INT, "def solution(n): return 2**300", "an integer beyond 64 bits",
     "64비트를 넘는 정수"},
    {"a.py", ONE_INT, "def solution(n): return 2**64", "18446744073709551616 (no signed",
     "담을 수 없는 18446744073709551616"},
    {"a.js", ONE_INT, "const solution = () => 2n ** 64n", "18446744073709551616 (no signed",
     "담을 수 없는 18446744073709551616"},
    {"a.py", ONE_INT, "def solution(n): a = []; a.append(a); return a",
     "a list that is nested too deeply", "중첩된 리스트"},
    {"a.py", ONE_INT, "solution = 4",
     "`solution` is not a function\na.py: ", "함수가 아닙니다\na.py: "},
    {"a.py", ONE_INT, "def solution(): return 4", "solution: too many positional arguments",
     "매개변수가 문제의 것보다 적습니다"},
    {"a.py", ONE_INT, "def solution(n, z, y=1, *rest): return 4",
     "solution: missing a required argument: 'z'", "문제에는 없는 매개변수가 있습니다: z"},
    {"a.js", ONE_INT, "const solution = () => ({})", "returned an object,", "object 타입의 값"},
    {"a.js", ONE_INT, "const solution = () => 2n ** 300n", "a BigInt of more than 64 bits",
     "64비트를 넘는 BigInt"},
    {"a.js", ONE_INT, "function solution() { a = []; a[0] = a; return a }",
     "arrays nested too deeply", "중첩된 배열"},
    {"a.js", ONE_INT, "function solution(n) { throw n }", "uncaught 2", "처리되지 않았습니다: 2"},
    {"a.js", ONE_INT, "", "a.js defines no function called solution",
     "a.js 파일에 solution 함수가 없습니다"},
    {"a.java", ONE_INT, "class A { Object solution(int n) { return this; } }", "an instance of A",
     "A의 인스턴스"},
    {"a.java", LARGE_INPUT, "class A { int solution(int n) { return 4; } }",
     "the input 3000000000 does not fit in an int; declare a long",
     "3000000000. long으로 선언하세요"},
    {"a.java", ONE_INT,
     "class A extends Error { public String toString() { throw new IllegalStateException(); }\n"
     "int solution(int n) { throw this; } }",
     "an exception whose own message could not be read", "메시지를 읽을 수 없습니다"},
    {"a.java", ONE_INT,
     "class A { int solution(String s) { return 4; } }\n"
     "class B { B(int n) {} int solution(int n) { return 4; } }",
     "found: int solution(String) in A\nfound: int solution(int) in B, which needs a constructor "
     "without parameters\na.java: ",
     "A 클래스의 int solution(String)\n찾은 메서드: B 클래스의 int solution(int). 이 클래스에는"},
    {"a.kt", ONE_INT, "fun solution(n: String) = 4", "found: int solution(String) in SolutionKt",
     "SolutionKt 클래스의 int solution(String)"},
    {"a.swift", LARGE_INPUT, "func solution(_ n: Int32) -> Int { 4 }",
     "the argument 3000000000 does not fit Int32",
     "Int32 타입에 담을 수 없는 인자입니다: 3000000000"},
    {"a.go", ONE_INT, "var solution = 4", "`solution` is not a function", "함수가 아닙니다"},
};

static const char *message_in(const char *locale, const char *path) {
    Process *judge = JUDGE("run", path, "-p", "./problem", "--format", "json", "--locale", locale);
    assert_status(judge, 1);
    json_t *result = parse_json(judge->out);
    return textf("%s\n%s", json_at(result, "compiler_output"), json_at(result, "cases.0.message"));
}

TEST_EACH(a_drivers_own_words_are_translated, MESSAGES) {
    const char *path = write_file(MESSAGES[row].path, MESSAGES[row].source);
    need_language(language_of_path(path)->name);
    scenario_write_problem(MESSAGES[row].signature, MESSAGES[row].cases);
    assert_contains(message_in("ko", path), MESSAGES[row].korean);
    assert_contains(message_in("en", path), MESSAGES[row].english);
}

static const struct {
    const char *path, *source;
} JVM_MISMATCHES[] = {{"a.java", "class A { int solution(String s) { return 4; } }"},
                      {"a.kt", "fun solution(n: String) = 4"}};

/* If it were found only when a case runs, a tight limit would turn it into TLE. */
TEST_EACH(a_jvm_mismatch_is_found_by_the_build, JVM_MISMATCHES) {
    const char *path = write_file(JVM_MISMATCHES[row].path, JVM_MISMATCHES[row].source);
    need_language(language_of_path(path)->name);
    scenario_write_problem(ONE_INT);
    assert_contains(JUDGE("run", path, "-p", "./problem", "--time-limit", "1ms")->out,
                    "CE (compile error)");
    const char *right = write_file("right.c", "int solution(int n) { return 4; }");
    assert_contains(JUDGE("stress", right, "-p", "./problem", "--against", path)->err,
                    "does not compile\nfound: int solution(String)");
}

static const char *const NOT_CODED_FAILURES[] = {
    "",
    "argument_too_long",
    CODE_MARK,
    CODE_MARK "judge_error" VALUE_MARK "the disk is full",
    CODE_MARK "time_limit" VALUE_MARK "1",
    CODE_MARK "not_a_function",
    CODE_MARK "argument_too_long" VALUE_MARK "extra",
    CODE_MARK "argument_out_of_range" VALUE_MARK "1",
    CODE_MARK "uncaught_value",
};

TEST_EACH(only_a_listed_code_with_all_its_values_is_a_reason, NOT_CODED_FAILURES) {
    ck_assert_ptr_null(coded_text_reason(NOT_CODED_FAILURES[row], CODED_FOR_FAILURE));
}

TEST(a_mismatch_with_many_lines_can_be_stored_and_read_again) {
    AUTO(reply_free) Reply reply = {.fault = FAULT_NO_SOLUTION};
    for (int i = 0; i < 400; i++)
        buffer_puts(&reply.message, CODE_MARK "not_a_function\n");
    Evidence evidence = {.run = &(ProcessResult){0}, .reply = &reply};
    AUTO_JSON *reason = NULL;
    json_t *actual;
    ck_assert_int_eq(verdict_decide(&evidence, &reason, &actual), VERDICT_CE);
    AUTO_FREE char *text = json_dumps(reason, 0);
    AUTO_JSON *again = json_parse(text, strlen(text), "reason", &(Error){0});
    ck_assert(json_equal(reason, again));
}
