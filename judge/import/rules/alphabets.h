/* Phrases on the characters of a string. */
#pragma once

#include "import/rules/predicate.h"

/* "알파벳 소문자와 공백으로만 이루어져", "공백은 포함하지 않습니다". */
PhraseReader alphabets_take;
/* "0으로 시작하지 않습니다" and "'1'이 하나 이상 포함되어 있습니다". */
PhraseReader alphabets_take_character;
/* Adds that the subject holds a character that is not `other`. */
bool alphabets_add_another(Predicate *predicate, char other);
