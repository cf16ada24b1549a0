/* Reads what a clause says of its subject as a run of phrases, up to the clause's ending. */
#pragma once

#include "import/rules/reading.h"

/* True only when every word up to the ending was understood. Otherwise it adds no fact. */
bool phrases_take(Reading *reading, const char **at, const Referents *subject);
/* For a clause that was not understood: keeps the facts of the phrases before the first unknown
 * word, unless the rest could negate them or make them a condition. */
void phrases_salvage(Reading *reading, const char *text, const Referents *subject);
/* Takes phrases from the words before a name: those that reach to the name ("양의 정수"), or that
 * qualify an array or a string ("소문자로 이루어진"). */
bool phrases_take_modifier(Reading *reading, const char **at, const Referents *subject);
/* Takes "입니다", "이며" or the like, or the end of the text. */
bool phrases_take_ending(const char **at);
