/* A sanitizer's report, cut down to what the solution's author needs. */
#pragma once

#include "engine/program.h"

/* A new reason from the report in `errors`, the solution's standard error, or NULL when there is
 * none. */
json_t *sanitizer_reason(const Buffer *errors, const Program *program);
