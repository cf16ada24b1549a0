/* Punctuation as it arrives from web pages, word processors and Korean keyboards. Each function
 * takes full-width forms, typographic minus signs and no-break spaces for their ASCII forms. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>

/* The ASCII form of the character at `text`: '\0' at the end, and DEL when it has none. */
char punctuation_at(const char *text);
/* The text after its first character. It must have one. */
const char *punctuation_next(const char *text);
bool punctuation_is(const char *text, const char *characters);
/* The text after any run of these characters. */
const char *punctuation_skip(const char *text, const char *characters);
/* Moves past the next character if it is one of these. */
bool punctuation_take(const char **text, const char *characters);
/* A copy of the text in ASCII forms. */
NEVER_NULL char *punctuation_fold(const char *text);
/* The bracket that closes the one at `text`, or '\0' when none opens there. */
char punctuation_closer(const char *text);

#define WHITE_SPACE " \t\n"
