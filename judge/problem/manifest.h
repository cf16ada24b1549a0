/* A problem's manifest, problem.json. problem_open reads all of it. */
#pragma once

#include "problem/problem.h"

#define MANIFEST_NAME "problem.json"

bool manifest_exists(const char *folder);
/* Reads only the names and the signature, which are enough to list or find a problem. NULL on
 * failure. */
Problem *manifest_peek(const char *folder, Error *error);
