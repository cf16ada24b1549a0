/* A sanitizer's report, cut down to what the solution's author needs. */
#pragma once

#include "engine/program.h"

/* Appends the fault, then `frames`, then what is known of the memory. False when `errors`, the
 * solution's standard error, holds no report. */
bool sanitizer_explain(const Buffer *errors, const char *frames, const Program *program,
                       Buffer *out);
