/* A quantity that is named in words, as "사람의 수" is. It is found by the words that the narrative
 * has for each parameter, and by the labels of columns. */
#pragma once

#include "import/rules/reading.h"

/* Fills in the reading's `descriptions`. */
void described_collect(Reading *reading);
/* What `words` speak of, among the parameters with a bit in `candidates`. `counted` says that the
 * sentence counts it, as in "3명 이상". False when that is in doubt. */
bool described_resolve(const Reading *reading, const char *words, uint32_t candidates, bool counted,
                       Referents *referents);
/* The words before a parameter's name at `at` in `text`, back to the parameter before it. Names in
 * a list share their words. The caller frees them. */
NEVER_NULL char *described_words_before(const Reading *reading, const char *text, const char *at);
/* Where the sentence stops listing the parameters ("... 가 매개변수로 주어질 때"), or NULL. */
const char *described_introduction_end(const char *text);
/* The parameter that the name at `at` introduces in such a list, or NOWHERE. */
int described_introduced(const Reading *reading, const char *text, const char *at);
/* Whether the parameter is an integer that counts things of which `words` speak. */
bool described_counts(const Reading *reading, int parameter, const char *words);
