/* Clauses on how often something occurs, which become `contains`, and on substrings. */
#pragma once

#include "import/rules/reading.h"

/* Takes a whole clause, with its ending, and adds its facts. */
bool occurrences_take(Reading *reading, const char **at);
