/* Where a wrong answer first differs from the expected one. */
#pragma once

#include "problem/value.h"

/* A new reason, for two values that value_matches refuses. */
NEVER_NULL json_t *reason_of_difference(const json_t *expected, const json_t *actual,
                                        Comparison comparison);
