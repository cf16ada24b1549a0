/* Phrases with an amount: "1 이상", "n보다 작은", "1부터 9까지", "최대 10개", "100의 배수". */
#pragma once

#include "import/rules/predicate.h"

PhraseReader bound_phrase_take;
/* "4 x 4", the size of a grid. */
PhraseReader bound_phrase_take_sides;
/* Whether the text begins with an amount and a word that counts things, as "3명" does. */
bool bound_phrase_counts(const char *text);
/* "n + m은 9 이하", up to the ending. After a failure, the caller forgets its facts. */
bool bound_phrase_take_on_formula(Reading *reading, const char **at);
