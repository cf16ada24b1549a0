/* Clauses that bound a sum or a total length. */
#pragma once

#include "import/rules/reading.h"

/* Takes a whole clause, with its ending, and adds its fact. */
bool totals_take(Reading *reading, const char **at);
