/* The smallest problem, in the working folder: `int solution(int n)` returns n. */
#pragma once

#define TOY_RIGHT "int solution(int n) { return n; }\n"
#define TOY_WRONG "int solution(int n) { return n + 1; }\n"
#define TOY_SPINNING "int solution(int n) { for (volatile int i = 1; i;) continue; return n; }\n"

/* Writes problem.json, and the cases n = 0, 1 and so on. */
void toy_write(int case_count);
