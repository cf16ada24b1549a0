/* What docs/site-differences.md says of this judge. */
#include "tests/lang/probe.h"

#include <stdlib.h>

#define INITIALISED_VLA                                                                            \
    "int solution(int n) {\n    int marks[n + 1] = {0};\n    return n + marks[n];\n}\n"

static const struct {
    const char *file, *source;
} ACCEPTED_HERE[] = {
    {"mine.cpp", "int sink(int n) {\n    volatile int here = 1;\n"
                 "    int below = n ? sink(n - 1) : -1;\n    return below + here;\n}\n"
                 "int solution(int n) { return sink(1000000) - 1000000 + n; }\n"},
    {"Mine.java", "class Solution {\n"
                  "    int sink(int n) { return n > 0 ? sink(n - 1) + 1 : 0; }\n"
                  "    int solution(int n) { return sink(200000) - 200000 + n; }\n}\n"},
    {"mine.js", "function sink(n) { return n > 0 ? sink(n - 1) + 1 : 0; }\n"
                "function solution(n) { return sink(200000) - 200000 + n; }\n"},
};

TEST_EACH(recursion_goes_deeper_than_on_a_default_stack, ACCEPTED_HERE) {
    json_t *result = probe_counting(ACCEPTED_HERE[row].file, ACCEPTED_HERE[row].source, 1);
    assert_case(result, 0, "AC", NULL);
}

#define PRINTS_TO(file) "def solution(n):\n    open(" file ", 'w').write('x')\n    return n\n"

TEST(standard_output_is_reached_by_its_descriptor_and_not_by_its_path) {
    need_language("python");
    assert_case(probe_counting("mine.py", PRINTS_TO("1"), 1), 0, "AC", NULL);
    assert_case(probe_counting("mine.py", PRINTS_TO("'/dev/stdout'"), 1), 0, "RE", "denied");
}

static const struct {
    const char *compiler, *verdict;
} COMPILERS[] = {{"g++", "AC"}, {"clang++", "CE"}};

TEST_EACH(only_gxx_initialises_an_array_of_variable_length, COMPILERS) {
    need_program(COMPILERS[row].compiler);
    setenv("JUDGE_CXX", COMPILERS[row].compiler, 1);
    json_t *result = probe_counting("mine.cpp", INITIALISED_VLA, 1);
    ck_assert_str_eq(json_at(result, "verdict"), COMPILERS[row].verdict);
}

static const struct {
    const char *node, *verdict, *said;
} NODES[] = {{"nodejs-18", "RE", "union is not a function"}, {"nodejs-26", "AC", NULL}};

TEST_EACH(javascript_has_the_library_of_the_installed_node, NODES) {
    use_toolchain("JUDGE_NODE", NODES[row].node, "node");
    const char *source = "const solution = (n) => new Set().union(new Set()).size + n;";
    assert_case(probe_counting("mine.js", source, 1), 0, NODES[row].verdict, NODES[row].said);
}
