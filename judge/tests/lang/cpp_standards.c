/* C++20 first, and C++17 for a file that needs it. */
#include "tests/lang/probe.h"

#include <stdlib.h>

#define EVERYTHING "#include <bits/stdc++.h>\nusing namespace std;\n"
#define NOTE "compiled as C++17"
#define USES_CPP20                                                                                 \
    "#include <set>\nint solution(int n) { return n + std::set<int>().contains(n); }\n"
#define NEEDS_CPP17                                                                                \
    "int concept, requires;\nint solution(int n) { return n + concept + requires; }\n"

static const char *judge_file(const char *source, const char *verdict) {
    json_t *result = probe_counting("mine.cpp", source, 1);
    const char *output = json_at(result, "compiler_output");
    ck_assert_msg(strcmp(json_at(result, "verdict"), verdict) == 0, "%s, not %s:\n%.3000s",
                  json_at(result, "verdict"), verdict, output);
    return output;
}

static const char *const COMPILERS[] = {NULL, "clang++"};

TEST_EACH(cpp20_comes_first_and_cpp17_is_noted, COMPILERS) {
    if (COMPILERS[row]) {
        need_program(COMPILERS[row]);
        setenv("JUDGE_CXX", COMPILERS[row], 1);
    }
    assert_lacks(judge_file(USES_CPP20, "AC"), NOTE);
    const char *output = judge_file(NEEDS_CPP17 "const char *text = u8\"\";\n"
                                                "#if __cplusplus > 201703L\n#error\n#endif\n",
                                    "AC");
    assert_contains(output, NOTE);
}

TEST(globals_may_have_names_that_cpp20_took) {
    const char *output =
        judge_file(EVERYTHING "int lerp, midpoint, ssize, numbers[3], ranges, span, erase;\n"
                              "int solution(int n) {\n"
                              "    allocator<int>::pointer removed = numbers;\n"
                              "    return n + lerp + midpoint + ssize + ranges + span + erase +\n"
                              "           *removed;\n"
                              "}\n",
                   "AC");
    assert_contains(output, NOTE);
    assert_contains(output, "error: ");
}

/* Each has `typo` in it, and compiles as neither standard. */
static const struct {
    const char *source, *unsaid;
} BROKEN[] = {
    {"int solution(int n) { return typo; }", NOTE},
    {USES_CPP20 "int other = typo;", "contains"},
    {"#if __cplusplus > 201703L\n#error first\n#error second\n#endif\nint solution = typo;",
     "second"},
    /* C++17 has fewer errors here, but only because it gives up earlier. */
    {"#if __cplusplus <= 201703L\n#error old\n#else\nint a = typo, b = c, d = e;\n#endif", "old"},
};

TEST_EACH(a_file_that_fits_no_standard_shows_its_own_mistake_once, BROKEN) {
    const char *output = judge_file(BROKEN[row].source, "CE");
    AUTO_LIST lines = {0};
    list_split(&lines, output, "\n");
    size_t reports = 0;
    for (size_t i = 0; i < lines.count; i++)
        reports += strstr(lines.items[i], "error: ") && strstr(lines.items[i], "typo");
    ck_assert_msg(reports == 1, "%.3000s", output);
    assert_lacks(output, BROKEN[row].unsaid);
}

TEST(a_cpp17_file_with_other_parameters_is_shown_the_signature) {
    const char *output = judge_file("int concept;\nint solution() { return concept; }", "CE");
    assert_contains(output, "int solution(int p1)");
}
