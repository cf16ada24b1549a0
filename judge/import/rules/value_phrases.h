/* Phrases that list values or characters: "0 또는 1", "알파벳 소문자와 공백으로만 이루어져". */
#pragma once

#include "import/rules/predicate.h"

PhraseReader value_phrase_take_alphabet;
PhraseReader value_phrase_take_choices;
/* "다음 중 하나", with the values in the bullets that follow. */
PhraseReader value_phrase_take_listed_below;
/* "0으로 시작하지 않습니다" and "'1'이 하나 이상 포함되어 있습니다". */
PhraseReader value_phrase_take_character;
