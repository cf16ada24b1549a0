/* The words by which a text that was not understood is taken to restrict the input, or not to.
 * They err towards "it may": a needless warning costs less than an illegal input called legal. */
#pragma once

#include <stdbool.h>

/* Whether it bounds, forbids, orders or demands anything. */
bool cues_restrict(const char *text);
/* Whether it says outright which inputs are given, or are not. */
bool cues_promise(const char *text);
/* Whether it tells what to return. */
bool cues_answer(const char *text);
/* Whether it has an "if" or a "when". */
bool cues_condition(const char *text);
/* Whether it gives an example. */
bool cues_illustrate(const char *text);
/* "답이 항상 있음을 증명할 수 있습니다" holds of every input, so it excludes none. */
bool cues_prove(const char *text);
