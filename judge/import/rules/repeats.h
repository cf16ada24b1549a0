/* Phrases that say that no two elements are equal. */
#pragma once

#include "import/rules/predicate.h"

/* Makes the subject, or the array that it is an element of, `unique`. */
bool repeats_forbid(Predicate *predicate);
/* "중복된 값이 없습니다", "같은 이름은 두 번 나오지 않습니다". */
PhraseReader repeats_take;
