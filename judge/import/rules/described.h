/* A quantity that is named in words, as "사람의 수" is. It is found by the words that the narrative
 * has for each parameter, and by the labels of columns. */
#pragma once

#include "import/rules/reading.h"

/* What `words` speak of, among the parameters with a bit in `candidates`. `counted` says that the
 * sentence counts it, as in "3명 이상". False when that is in doubt. */
bool described_resolve(const Reading *reading, const char *words, uint32_t candidates, bool counted,
                       Referents *referents);
/* Whether the parameter is an integer that counts things of which `words` speak. */
bool described_counts(const Reading *reading, int parameter, const char *words);
