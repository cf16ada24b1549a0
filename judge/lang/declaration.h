/* Small helpers for reading and writing the declaration of `solution`. A set of words is one
 * string, with a space between them. */
#pragma once

#include "base/buffer.h"
#include "lang/scan.h"

bool token_is_among(const Token *token, const char *words);
/* The first token from `first` that is `text`, or `end`. A NULL `end` is the TOKEN_END. */
const Token *token_find(const Token *first, const Token *end, const char *text);

/* Appends a parameter's name, with an underscore after one that the language reserves. */
void declaration_write_name(Buffer *out, const char *name, const char *reserved_words);
