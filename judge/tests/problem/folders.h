/* Problems for tests. JSON is written with ' for ", which keeps tables readable. */
#pragma once

#include "problem/problem.h"
#include "tests/harness/harness.h"

#define ONE_INT "'parameters': [{'name': 'n', 'type': 'int'}], 'returns': 'int'"

const char *requoted(const char *text);
/* Writes a problem.json with these members, and examples.json unless `cases` is NULL. */
void write_problem(const char *folder, const char *members, const char *cases);
/* Opens the problem and loads its cases, or fails the test. The caller frees it. */
Problem *load_problem(const char *folder);
/* The English message with which opening or loading it fails. Also asserts that this is bad input,
 * and that the error has all its Korean in either locale. */
const char *load_failure(const char *folder);
