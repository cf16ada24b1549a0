/* A tiny problem, in the folder "adding", and solutions to it that the tests of commands share. */
#pragma once

#include "tests/harness/harness.h"

/* Groups: examples (small), accuracy (zero, negative) for 70, efficiency (large) for 30. */
void adding_write(void);

#define ADDING_RIGHT "int solution(int left, int right) { return left + right; }\n"
/* Fails only "negative", and prints on both streams. */
#define ADDING_WRONG                                                                               \
    "#include <stdio.h>\n"                                                                         \
    "int solution(int left, int right) {\n"                                                        \
    "    printf(\"left is %d \\033[2J\\n\", left);\n"                                              \
    "    fputs(\"a complaint\\n\", stderr);\n"                                                     \
    "    return left < 0 ? 99 : left + right;\n"                                                   \
    "}\n"
#define ADDING_BROKEN "int solution(int left, int right) { return undeclared; }\n"
