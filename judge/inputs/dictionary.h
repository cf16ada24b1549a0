/* The numbers and quoted words of a text, be it a statement or a solution in any language. A
 * solution's behaviour changes at such values, and random draws almost never meet them. */
#pragma once

#include "base/json.h"

typedef struct Dictionary {
    json_t *numbers; /* an array of integers, each once; NULL until a text is added */
    json_t *words;   /* the same for strings */
} Dictionary;

#define AUTO_DICTIONARY AUTO(dictionary_free) Dictionary

/* Keeps the first few hundred of each kind. `text` may hold any bytes. */
void dictionary_add_text(Dictionary *dictionary, const char *text);
void dictionary_free(Dictionary *dictionary);
