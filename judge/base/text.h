/* Text: UTF-8 inside the judge, whatever it was outside. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdint.h>
#include <string.h>

/* The encoding to try on all of `bytes`: NULL for UTF-8, else "CP949", "UTF-16LE",
 * "UTF-16BE", "UTF-32LE" or "UTF-32BE". A BOM is optional. */
const char *text_encoding(const char *bytes, size_t size);
/* Appends `bytes` as UTF-8 without a BOM, with LF for CRLF and CR. False when they are not valid in
 * their text_encoding: they are then taken for UTF-8, with U+FFFD for whatever is not. */
bool text_decode(const char *bytes, size_t size, Buffer *text);
/* file_read, then text_decode; undecodable bytes are bad input. */
bool text_read_file(const char *path, size_t max_size, Buffer *text, Error *error);

enum { TEXT_INVALID = -1 };

/* Reads the code point at `*at`, which must be below `size`, and moves `*at` past it. Gives
 * TEXT_INVALID for a byte that is not UTF-8. */
int32_t text_next(const char *bytes, size_t size, size_t *at);
/* Moves `at` back to the first byte of the character that it lies in. */
size_t text_character_start(const char *bytes, size_t at);
/* Orders two uint32_t code points, for qsort and bsearch. */
int text_compare_code_points(const void *a, const void *b);
void text_put(Buffer *out, int32_t code_point);
/* Whether a terminal would obey the character rather than show it. */
bool text_is_control(int32_t code_point);

bool text_is_utf8(const char *bytes, size_t size);
/* Appends `bytes` with U+FFFD for whatever is not UTF-8. */
void text_repair(Buffer *out, const char *bytes, size_t size);
/* Appends `bytes` so that a terminal only shows them: control characters (C0, C1, bidirectional
 * overrides) and invalid bytes become escapes such as \x1b. `keep_lines` spares LF and tab. */
void text_escape(Buffer *out, const char *bytes, size_t size, bool keep_lines);

/* Appends the text or, if it is longer than `room` bytes, both its ends with " … " between them. */
void text_cut_middle(Buffer *out, const char *bytes, size_t size, size_t room);

/* `text` in Unicode's composed form (NFC), after text_repair. */
NEVER_NULL char *text_nfc(const char *text);
/* In code points. */
size_t text_length(const char *bytes, size_t size);
/* In terminal columns. */
size_t text_width(const char *bytes, size_t size);

/* Inline, because scanners call it on every byte, with a short constant prefix. */
static inline bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix);
/* `words` ends in NULL. */
bool text_is_among(const char *text, const char *const *words);
/* How many letters must be added, dropped, changed or swapped to make one word the other. */
size_t text_distance(const char *a, const char *b);
/* The candidate that `word` is most likely a misspelling of, or NULL. */
const char *text_nearest(const char *word, const char *const *candidates, size_t count);
