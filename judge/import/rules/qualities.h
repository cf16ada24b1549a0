/* Phrases without an amount: 자연수, 홀수, 중복되지 않, 오름차순, 정사각형, 길이가 같. */
#pragma once

#include "import/rules/predicate.h"

PhraseReader qualities_take;
/* "a와 길이가 같습니다". */
PhraseReader qualities_take_same_length;
/* "a를 기준으로 오름차순". */
PhraseReader qualities_take_sorted_by;
/* "b의 원소 중 하나", "b에 있는 값". */
PhraseReader qualities_take_member;
