/* The words that lead from a name to a part of it: [i][0], 의 길이, 의 각 원소, 의 열의 개수. */
#pragma once

#include "import/rules/reading.h"

/* Takes all the steps at `at`, of which there may be none, and moves each referent along them.
 * False when a step does not suit one of them. */
bool steps_take(Reading *reading, const char **at, Referents *referents);
/* Takes the "(N)" or "(= N)" that names a length or a number. */
bool steps_take_alias(Reading *reading, const char **at, const Referents *referents);
/* Takes names with their steps. Names in a list may share the steps after the last, as in
 * "a, b의 길이", unless `single` asks for just one name. */
bool steps_take_named(Reading *reading, const char **at, bool single, Referents *referents,
                      long double *offset);
