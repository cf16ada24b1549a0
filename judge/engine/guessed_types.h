/* Keeps a solution from being blamed for a type that `import` only guessed. A table's 101 may be a
 * string, its true too, and its 2 a double. Each function does nothing for declared types. */
#pragma once

#include "engine/runner.h"

/* program_build for the problem's signature, with the solution's own type wherever that is another
 * fair reading of the examples. */
Program *guessed_types_build(const Problem *problem, const Source *source, BuildMode mode,
                             Error *error);
/* Whether guessed_types_build took any of the solution's own types. */
bool guessed_types_differ(const Problem *problem, const Program *program);
/* For the outcome of runner_call. Turns an answer in such another reading into the problem's type,
 * so that it can be compared, and marks any reason that is left. */
void guessed_types_settle(const Problem *problem, Outcome *outcome);
/* Adds "types_inferred" to a reason that a wrong guess could have caused. It may be NULL. */
void guessed_types_mark(const Problem *problem, json_t *reason);
