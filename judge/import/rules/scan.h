/* Matching the wordings in the grammar's tables against a sentence.
 *
 * Korean statements space their words freely, so a wording ignores spaces, its own and the text's.
 *
 *     (a|b)   either; the whole wording may be alternatives too
 *     x? x*   the character or group before it is optional, or repeats
 *     @       any Hangul syllable, with no space before it
 *     $       a word ends here
 *     #       the text ends here
 *     \\x     the sign x itself
 *
 * The longest match wins. Matching never backtracks. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_WORD_BYTES = 64, SYLLABLE_BYTES = 3 };

/* Each scan_ function that takes `at` moves it past what it found, and only then. */
bool scan_take(const char **at, const char *wording);
bool scan_sees(const char *text, const char *wording);
/* Whether the wording matches all of the text. */
bool scan_is(const char *text, const char *wording);
/* Where the wording first occurs, or NULL. Each alternative must begin with a plain character. */
const char *scan_find(const char *text, const char *wording);

/* 12, 1,000, 100'000, 0.5, 1e9 or 1억 5천만, without a sign. */
bool scan_number(const char **at, long double *number);
/* A name in Latin letters. */
bool scan_name(const char **at, char name[MAX_WORD_BYTES]);
/* The text between two quotes. */
bool scan_quoted(const char **at, char text[MAX_WORD_BYTES]);

const char *scan_spaces(const char *text);
bool scan_is_hangul(const char *text);
/* A Latin letter, a digit or an underscore. */
bool scan_is_name_byte(char byte);
/* Whether a word, name or number begins at `at`, which lies in `text`. */
bool scan_starts_word(const char *text, const char *at);
