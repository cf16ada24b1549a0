/* A problem whose answer is an array's greatest element, with no reference, and C solutions of it.
 */
#pragma once

#include "tests/problem/folders.h"

#define STRESS_P(...) JUDGE("stress", "-p", "p", "-j1", __VA_ARGS__)

/* Flaws that the examples, [3, -7, 5] and [2, 2], do not show. */
#define NEVER_NEGATIVE "if (best < 0) best = 0;"
#define CRASHES_IF_NEGATIVE "if (best < 0) abort();"

/* Writes the problem as `p`, with these further members of problem.json, each after a comma. */
void greatest_problem(const char *members);
/* Writes a solution that runs `flaw` before it returns `best`, and gives its path. Files with the
 * same flaw differ in their text. */
const char *greatest_solution(const char *path, const char *flaw);
/* json_at of what the process printed. */
const char *json_field(const Process *process, const char *path);
