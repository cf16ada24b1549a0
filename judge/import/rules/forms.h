/* Clauses that are known as a whole, and not as a subject with phrases: on spaces, on graphs, and
 * on inputs that are never given. */
#pragma once

#include "import/rules/reading.h"

/* Reads all of one clause, or adds no fact. */
bool forms_read(Reading *reading, const char *clause);
