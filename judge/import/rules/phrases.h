/* Reads what a clause says of its subject as a run of phrases, up to the clause's ending. */
#pragma once

#include "import/rules/reading.h"

/* True only when every word up to the ending was understood. Otherwise it adds no fact. */
bool phrases_take(Reading *reading, const char **at, const Referents *subject);
/* The same for all of the words before a name: "소문자로 이루어진 문자열". */
bool phrases_read_modifier(Reading *reading, const char *text, const Referents *subject);
/* Takes "입니다", "이며" or the like, or the end of the text. */
bool phrases_take_ending(const char **at);
