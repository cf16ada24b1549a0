/* A Kotlin build takes seconds, so each program here checks many things. */
#include "tests/lang/scenario.h"

#define ONE_CASE .signature = "int int", "[[[2], 4]]"

#define ARGUMENTS                                                                                  \
    "7, 0.5, true, \"a\\\"\\\\\", [], [9007199254740993], [1.5], [false], [\"단어 😀\"], "     \
    "[[1], [], [2, 3]], [[\"x\"], []], [[4]]"
#define ANSWER                                                                                     \
    "[[\"1\", \"7\", \"0.5\", \"true\", \"A\\\"\\\\\", \"안녕\"], "                              \
    "[\"\", \"9007199254740993\", \"1.5\"], [\"false\", \"[[1], [], [2, 3]]\", \"[[4]]\"], "       \
    "[\"단어 😀\"], [\"x\"], []]"

TEST(kotlin_forms_values_and_inlined_lines) {
    need_language("kotlin");
    Scenario scenario = {
        .signature = "string[][] int long double bool string int[] long[] double[] bool[] string[] "
                     "int[][] string[][] int[][]",
        .cases = "[[[1, " ARGUMENTS "], []], [[0, " ARGUMENTS "], " ANSWER "]]",
        .source = read_file(repo_path("judge/tests/lang/fixtures/forms.kt")),
        .verdict = "RE",
        .says = {"NoSuchElementException", "Solution.solution (내 풀이.kt:27)"},
        .line = 27,
    };
    ck_assert_str_eq(json_at(scenario_run("내 풀이.kt", &scenario), "cases.1.verdict"), "AC");
}

static const Scenario FAILURES[] = {
    {ONE_CASE,
     "class Solution {\n  fun solution(n: Int): Int = 없음\n}",
     "CE",
     {"mine.kt:2:", "없음"},
     2},
    {ONE_CASE, "fun solution(n: String) = 4", "CE", {"fun solution(p1: Int): Int"}},
};

TEST_EACH(kotlin_failures_are_explained, FAILURES) {
    need_language("kotlin");
    scenario_run("mine.kt", &FAILURES[row]);
}

TEST(kotlin_top_level_statements_run) {
    need_language("kotlin");
    const char *source =
        "var factor = 1\nclass Solution { fun solution(n: Int) = 8 / n * factor }\n"
        "factor = 3\nprintln(Solution().solution(1))";
    Scenario scenario = {
        .signature = "int int", "[[[0], 0], [[2], 12]]", source, "RE", {"(mine.kt:2)"}, 2};
    ck_assert_str_eq(json_at(scenario_run("mine.kt", &scenario), "cases.1.verdict"), "AC");
}

TEST(kotlin_starter_runs) {
    need_language("kotlin");
    scenario_starter("kotlin", "string[][]", "[]");
}

TEST(kotlin_companion_stays_warm) {
    need_language("kotlin");
    scenario_warm("warm.kt",
                  "var calls = 0\nclass Solution { companion object {\n"
                  "internal fun solution(a: IntArray, by: Int = 1) = a[0] + by * ++calls } }");
}
