/* problem.json, in the two steps that finding and opening a problem need. */
#pragma once

#include "problem/problem.h"

#define MANIFEST_NAME "problem.json"

bool manifest_exists(const char *folder);
/* A problem with only its names and signature, which is all that finding it takes. NULL on
 * failure. */
Problem *manifest_peek(const char *folder, Error *error);
