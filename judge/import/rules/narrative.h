/* The story before the constraints section. Most of it says nothing of which inputs are legal, so
 * here a sentence is unread only when it has the look of a promise. */
#pragma once

#include "import/rules/reading.h"

/* Reads the current sentence. False when it may promise something that was not understood. */
bool narrative_read(Reading *reading);
/* Whether the current sentence only lists the parameters, as one under 입력 형식 does. */
bool narrative_lists_parameters(const Reading *reading);
