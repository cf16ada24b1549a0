/* What a sentence counts: a quoted character, a number, a class such as 짝수, or a word that the
 * statement explains, as in "S : 시작 지점". */
#pragma once

#include "import/rules/reading.h"

/* Takes one such thing, among the scalars of the parameter. Gives a new entry of `contains`,
 * without its limits, or NULL. */
json_t *counted_take(const Reading *reading, const char **at, int parameter);
