/* Lists of names in a config file. */
#pragma once

#include "base/json.h"

/* Adds a string that is not empty, without the spaces around it. Takes a number too, since people
 * write a problem's id or a student number without quotes. False for any other value. */
bool config_read_word(const json_t *value, List *words);
/* Adds the word, or the array of words, that an object has under `key`, if any. */
bool config_read_words(const json_t *object, const char *key, List *words, Error *error);
