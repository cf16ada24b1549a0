/* Small problems and solutions for the tests of grading and of the history. */
#pragma once

#include "tests/harness/harness.h"

#define TWICE_RIGHT "int solution(int n) { return 2 * n; }\n"
#define TWICE_HALF_RIGHT "int solution(int n) { return n < 10 ? 2 * n : n; }\n"
#define TWICE_WRONG "int solution(int n) { return -1; }\n"
#define NEGATE_RIGHT "int solution(int value) { return -value; }\n"

/* Puts two problems in ./problems, and that on $JUDGE_PATH: twice (두 배, 99001), with four scored
 * cases of which two are below 10, and negate (부호 반전, 99002). */
void group_set_up(void);
/* group_set_up, with a hint in both languages, and three files in ./group whose failures have to be
 * put into words: two runtime errors and a wrong signature. */
void group_set_up_failures_with_words(void);
/* Moves the cache to ./cache, where no other test has left results to resume. */
void group_use_own_cache(void);
/* A page as BaekjoonHub saves it, with the one example `solution(1) == answer`. */
const char *group_readme(const char *title, const char *id, int answer);

/* Writes a solution below ./group, whose parameter's name gives no problem away. */
void hand_in(const char *path);

/* One key of each object in an array of the JSON output, with spaces between. */
const char *group_column(const Process *process, const char *array, const char *key);
/* "person:problem" or "skip reason" for each file of `judge grade --dry-run --format json`, with a
 * space after each. */
const char *group_plan(const Process *process);
/* "person:problem:verdict" for each result, with a space after each; "(…)" if superseded. */
const char *group_verdicts(const Process *process);
/* Every message, hint and compiler's output in a JSON gradebook. */
const char *group_failure_texts(const Process *process);

#define DRY_RUN(...) JUDGE("grade", "--dry-run", "--format", "json", __VA_ARGS__)
#define GRADE(...) JUDGE("grade", "--format", "json", __VA_ARGS__)
