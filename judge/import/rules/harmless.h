/* Tells which clauses of the constraints section, of those not understood, restrict nothing. */
#pragma once

#include "import/rules/reading.h"

/* Whether it only explains, permits, or gives a rule of the story. */
bool harmless_clause(const Reading *reading, const char *clause);
/* Whether the rest of a sentence, in all its clauses, only tells what to return or explains. */
bool harmless_to_the_end(const char *text);
/* Whether a sentence says the one before it again in other words ("즉, ..."), or supposes how its
 * case goes on. */
bool harmless_restatement(const Reading *reading, const char *text);
