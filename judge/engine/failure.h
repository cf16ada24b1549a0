/* What a result keeps of a failing case. */
#pragma once

#include "engine/runner.h"

/* Takes over the outcome's reason and prints, and cuts what is long. `hint` may be NULL. */
NEVER_NULL Failure *failure_of(const Problem *problem, const Case *entry, json_t *hint,
                               Outcome *outcome);
