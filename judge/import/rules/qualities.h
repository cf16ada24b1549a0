/* Phrases without an amount: 자연수, 홀수, 중복되지 않, 오름차순, 정사각형, 길이가 같. */
#pragma once

#include "import/rules/predicate.h"

PhraseReader qualities_take;
