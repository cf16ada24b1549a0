/* Writes facts as the constraints of problem.json. */
#pragma once

#include "import/rules/reading.h"

/* A new object with `parameters`, and perhaps `sizes` and `require`, from the facts that were not
 * dropped. Sets each fact's `expressed`. It may not load, if they contradict each other.
 * `open_ended` lets elements with only a low bound reach the limit of their type. */
json_t *build_constraints(Reading *reading, bool open_ended);
