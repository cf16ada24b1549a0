/* Sentences that read as mere explanation, yet take for granted a rule that nothing states. */
#pragma once

#include "import/rules/reading.h"

/* Reads the alphabet that such a sentence leaves no doubt of, and marks the others unread. Call it
 * once all other facts are found. */
void doubts_mark(Reading *reading);
