/* Java, Kotlin and Swift take long to build, so their own failure tests check their locations. */
#include "lang/language.h"
#include "tests/lang/jump.h"
#include "tests/lang/probe.h"

#include <stdlib.h>

#define NO_LOCATION "(missing)"
#define PYTHON_CRASH "def at(n):\n    return [][n]\ndef solution(n):\n    return at(n)\n"
#define C_CRASH "int solution(int n) {\n    int *volatile p = 0;\n    return *p + n;\n}\n"

static const struct {
    const char *file, *source;
    int line;
    const char *column;
} FAILURES[] = {
    /* A warning comes first, and a tab is one column. */
    {"a.c", "int *p = 1;\nint solution(int n) {\n\treturn zz;\n}\n", 3, "9"},
    {"a.c", "int solution(int n) {\n    char *s = \"한글\"; return zz;\n}\n", 2, NO_LOCATION},
    {"a.c", "int f(int);\nint solution(int n) {\n    return f(n) + 1;\n}\n", 3, NO_LOCATION},
    {"a.c", C_CRASH, 3, NO_LOCATION},
    /* The error itself lies in the library's header. */
    {"a.cpp",
     "#include <new>\n#include <utility>\nint solution(const int n) {\n"
     "    int old = std::exchange(n, 1);\n    return old;\n}\n",
     4, NULL},
    {"a.cpp", C_CRASH, 3, NO_LOCATION},
    {"a.py", "def solution(n):\n    return n +* 2\n", 2, "15"},
    {"a.py", PYTHON_CRASH, 2, NO_LOCATION},
    {"a.py",
     "def solution(n):\n    print('solution.py:1: error: x')\n"
     "    raise ValueError('x\\n  at f (solution.py:1)')\n",
     3, NO_LOCATION},
    {"a.js", "function solution(n) {\n  return n +* 2;\n}\n", 2, "13"},
    {"a.js", "function solution(n) {\n  throw Error('x\\n    at f (solution.js:1:1)');\n}\n", 2,
     "9"},
};

TEST_EACH(a_failure_has_its_location, FAILURES) {
    json_t *result = probe_counting(FAILURES[row].file, FAILURES[row].source, 1);
    bool is_unbuilt = strcmp(json_at(result, "verdict"), "CE") == 0;
    if (FAILURES[row].column)
        ck_assert_str_eq(
            json_at(result, is_unbuilt ? "location.column" : "cases.0.location.column"),
            FAILURES[row].column);
    assert_jumps_to(FAILURES[row].file, FAILURES[row].line);
}

static const struct {
    const char *file, *source;
} PLACELESS[] = {
    {"a.c", "int *p = 1;\nint main(void) { return 0; }\n"},
    {"a.c", "#line 900\nint solution(int n) { return zz; }\n"},
    {"a.py", "def solution(n):\n    print('solution.py:2: error: x')\n    return 7\n"},
    {"a.js", "function solution(n) {\n  throw 'x\\n    at f (solution.js:1:1)';\n}\n"},
    /* Only the optimised build crashes. */
    {"a.c", "int solution(int n) {\n#ifdef __OPTIMIZE__\n    __builtin_abort();\n#endif\n"
            "    return *(volatile int *)0;\n}\n"},
};

TEST_EACH(an_unknown_location_is_left_out, PLACELESS) {
    json_t *result = probe_counting(PLACELESS[row].file, PLACELESS[row].source, 1);
    ck_assert_str_ne(json_at(result, "verdict"), "AC");
    ck_assert_str_eq(json_at(result, "location"), NO_LOCATION);
    ck_assert_str_eq(json_at(result, "cases.0.location"), NO_LOCATION);
}

/* At -O2 the two calls of abort become one. */
static const char CRASHES[] = "#include <assert.h>\n"
                              "#include <stdlib.h>\n"
                              "#include <string.h>\n"
                              "char *volatile nothing; volatile int zero;\n"
                              "int deep(int n) { return deep(n + 1) / (zero + 1); }\n"
                              "int solution(int n) {\n"
                              "    if (n == 0) abort();\n"
                              "    if (n == 1) return *nothing;\n"
                              "    if (n == 2) return strlen(nothing) + 1;\n"
                              "    assert(n != 3);\n"
                              "    if (n + zero == 4) abort();\n"
                              "    return deep(n);\n"
                              "}\n";

static const char *const CRASHING_FILES[] = {"a.c", "a.cpp"};

TEST_EACH(each_native_crash_has_its_own_line, CRASHING_FILES) {
    static const char *const lines[] = {"7", "8", "9", "10", "11", "5"};
    need_language(language_of_path(CRASHING_FILES[row])->name);
    scenario_write_problem("int int", "[[[0],0], [[1],0], [[2],0], [[3],0], [[4],0], [[5],0]]");
    json_t *result = parse_json(JUDGE("run", write_file(CRASHING_FILES[row], CRASHES), "-p",
                                      "./problem", "--memory-limit", "32M", "--format", "json")
                                    ->out);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ck_assert_str_eq(json_at(result, textf("cases.%zu.location.line", i)), lines[i]);
}

TEST(a_place_is_given_once_and_alike_in_both_locales) {
    probe_counting("a.py", PYTHON_CRASH, 12);
    ck_assert_str_eq(jump_matches(JUDGE("run", "a.py", "-p", "./problem")->out), "a.py|2|\n");
    setenv("LC_ALL", "ko_KR.UTF-8", 1);
    const char *korean = JUDGE("run", "a.py", "-p", "./problem")->out;
    assert_contains(korean, "실패");
    ck_assert_str_eq(jump_matches(korean), "a.py|2|\n");
}

TEST(a_compile_error_is_given_once_even_when_its_output_is_cut) {
    AUTO_BUFFER warnings = {0};
    for (int i = 0; i < 60; i++)
        buffer_printf(&warnings, "#warning %d\n", i);
    const char *error = "int solution(int n) { return zz; }\n";
    probe_counting("short.c", error, 1);
    ck_assert_str_eq(jump_matches(JUDGE("run", "short.c", "-p", "./problem")->out),
                     "short.c|1|30\n");
    write_file("long.c", textf("%s%s%s", warnings.data, error, warnings.data));
    const char *cut = JUDGE("run", "long.c", "-p", "./problem")->out;
    assert_lacks(cut, "undeclared");
    ck_assert_str_eq(jump_matches(cut), "long.c|61|30\n");
}

TEST(the_line_of_a_failure_is_escaped) {
    probe_counting("a.py", "def solution(n):\n    raise ValueError('\\x1b[2J')\n", 1);
    assert_contains(JUDGE("run", "a.py", "-p", "./problem")->out,
                    "\na.py:2: error: ValueError: \\x1b[2J\n");
}

TEST(stress_debug_and_history_give_the_location) {
    probe_counting("a.c", C_CRASH, 1);
    static const char *const commands[][2] = {{"stress", "counterexample.location.line"},
                                              {"debug", "cases.0.location.line"},
                                              {"submit", "cases.0.location.line"}};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *command = commands[i][0];
        ck_assert_str_eq(jump_matches(JUDGE(command, "a.c", "-p", "./problem")->out), "a.c|3|\n");
        Process *json = JUDGE(command, "a.c", "-p", "./problem", "--format", "json");
        ck_assert_str_eq(json_at(parse_json(json->out), commands[i][1]), "3");
    }
    json_t *history = parse_json(JUDGE("history", "--format", "json")->out);
    ck_assert_str_eq(json_at(history, "results.0.cases.0.location.line"), "3");

    write_file("b.c", "int solution(int n) {\n    return zz;\n}\n");
    Process *unbuilt = JUDGE("stress", "b.c", "-p", "./problem", "--format", "json");
    ck_assert_str_eq(json_at(parse_json(unbuilt->out), "location.line"), "2");
    ck_assert_str_eq(jump_matches(unbuilt->err), "b.c|2|12\n");
}
