/* Cleaning up a page's text, and recognising the words that the site uses in headings. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>
#include <stdint.h>

/* Whether a character is white space or invisible. */
bool words_is_blank(int32_t code);
/* A copy without white space at its ends or invisible characters, and with a plain space for each
 * line break, no-break space and the like. Runs of spaces stay: in a string they matter. */
NEVER_NULL char *words_tidy(const char *text, size_t size);
/* Whether the text, ignoring case, spaces and decoration such as [ ] * and :, is one of `words`,
 * which ends in NULL. */
bool words_match(const char *text, const char *const *words);
/* The same, with a number after the word: "예제 #2". */
bool words_match_numbered(const char *text, const char *const *words);

/* Whether this is the heading of a table's column of answers, or of remarks on the examples. */
bool words_mean_answer(const char *text);
bool words_mean_remark(const char *text);
bool words_is_identifier(const char *text);

/* How many more [ than ] stand outside quotation marks. */
long words_open_brackets(const char *text);
