/* Phrases that tie the subject to another part of the input, by its name. */
#pragma once

#include "import/rules/predicate.h"

/* "a와 길이가 같습니다". */
PhraseReader linked_phrase_take_same_length;
/* "a를 기준으로 오름차순". */
PhraseReader linked_phrase_take_sorted_by;
/* "b의 원소 중 하나", "b에 있는 값". */
PhraseReader linked_phrase_take_member;
