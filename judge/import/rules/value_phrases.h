/* Phrases that list values: "0 또는 1", "'L', 'R' 중 하나". */
#pragma once

#include "import/rules/predicate.h"

#define SEPARATOR ",? (,|와|과|또는|혹은|이나|나|이거나|및|그리고|/)"
#define HOW_MANY                                                                                   \
    "(의)? ((2|3|4|5|6|7|8|9|두|세|네|다섯|여섯) ((개|가지|종류) (의)?)? "           \
    "(문자열|문자|값)?|둘|셋|넷)?"

PhraseReader value_phrase_take_choices;
/* The same for a list whose examples hold only single letters, which are then values. */
PhraseReader value_phrase_take_letters;
/* "다음 중 하나", with the values in the bullets that follow. */
PhraseReader value_phrase_take_listed_below;
/* A value in quotes, a number, a word that names nothing, or a lone sign. */
bool value_take_literal(const Reading *reading, const char **at, char text[MAX_WORD_BYTES]);
/* "켜진 경우 1, 그렇지 않은 경우 0". */
bool value_phrase_take_either_case(Predicate *predicate, const char **at);
