/* A sanitizer's report, cut down to what the solution's author needs. */
#pragma once

#include "engine/runner.h"

/* A new reason from the report on the solution's standard error, or NULL when there is none. */
json_t *sanitizer_reason(const Outcome *outcome, const Program *program);
/* The same without the frames. `path` is what the reason calls the solution's file. */
json_t *sanitizer_read_report(const Buffer *errors, const Language *language, const char *path);
