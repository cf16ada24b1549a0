/* A problem's manifest, problem.json. problem_open reads all of it. */
#pragma once

#include "problem/problem.h"

#define MANIFEST_NAME "problem.json"

bool manifest_exists(const char *folder);
/* Reads only the names and the signature, which are enough to list or find a problem. NULL on
 * failure. */
Problem *manifest_peek(const char *folder, Error *error);
/* Replaces the problem's constraints with those of an object that has problem.json's `parameters`,
 * and perhaps its `sizes`, `require` and `unread`. */
bool manifest_read_constraints(const json_t *manifest, Problem *problem, Error *error);
