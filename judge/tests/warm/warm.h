/* Runs a solution from int to int on a few cases, one at a time, as `judge run` does by default. */
#pragma once

#include "tests/harness/harness.h"

/* Writes the folder "problem", with a case for each number in `inputs`, a JSON array. Each expects
 * its own input. */
void warm_write_problem(const char *inputs);
/* Each case's verdict in a result, and a star on those that were warm: "AC AC* WA AC". */
const char *warm_verdicts(const json_t *result);
/* The verdicts of the file `path` on that problem. */
const char *warm_run(const char *path);
