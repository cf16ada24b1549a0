/* A problem with only examples, and solutions to it, for the tests of --cross-check. */
#pragma once

#include "tests/grade/group.h"

#define LARGEST_WITH(first, start)                                                                 \
    "#include <stdlib.h>\nint solution(int a[], size_t a_len) {\n" first "    int best = " start   \
    ";\n    for (size_t i = 0; i < a_len; i++) if (a[i] > best) best = a[i];\n    return "         \
    "best;\n}\n"
#define LARGEST_C LARGEST_WITH("", "a[0]")
#define LARGEST_FROM_ZERO LARGEST_WITH("", "0") /* wrong when all are negative */
#define LARGEST_UNLESS(condition, action) LARGEST_WITH("if (" condition ") " action ";\n", "a[0]")
#define LARGEST_PYTHON "def solution(a):\n    return max(a)\n"

#define CROSS_UNREAD_SENTENCE "a는 어제 내린 비의 양과 어울립니다."

/* Puts a problem in ./problems, and that on $JUDGE_PATH. It takes 1 to 8 integers from -9 to 9, and
 * its one example is [3, -1]. `more` is further keys of its problem.json, each after a comma. */
void cross_write_problem(const char *name, const char *returns, const char *answer,
                         const char *more);
/* The problem `largest`. */
void cross_set_up(const char *more);
/* The same with three C files in ./group: ahn's and bae's are right, and cho's is not. */
void cross_set_up_three(const char *more);
/* A page for problem 99003, with this sentence about the elements and CROSS_UNREAD_SENTENCE. */
const char *cross_readme(const char *range, int answer);
/* "person:verdict" for each counterexample of a JSON gradebook, with a space after each. */
const char *cross_dissenters(const Process *process);
