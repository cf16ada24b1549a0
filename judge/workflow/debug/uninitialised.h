/* Shows that a case depends on memory that was never set, which the sanitizers do not look for.
 *
 * BUILD_TRACED fills new locals and allocations with a pattern, and stops where it reads that.
 * BUILD_ZEROED differs from it only in filling them with zeros. If the two keep behaving
 * differently, the solution has read the filling. */
#pragma once

#include "workflow/debug/rerun.h"

/* A new reason, or NULL when no such read was shown. `sanitized` is the case's outcome in the
 * target's own build. */
json_t *uninitialised_reason(const DebugTarget *target, size_t index, const Outcome *sanitized);
