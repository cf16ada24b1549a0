/* Reading and writing JSON on top of jansson, with limits and with errors that say what to fix. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/list.h"

#include <jansson.h>

#define AUTO_JSON json_auto_t

enum { MAX_JSON_BYTES = 256 << 20, MAX_JSON_DEPTH = 64, MAX_JSON_MEMORY_MB = 4096 };

/* Any JSON value, from UTF-8. A duplicate key or excessive depth is bad input; the message starts
 * with "<name>:<line>:<column>". So are values that would take more than MAX_JSON_MEMORY_MB, or
 * half of the memory that the judge can still get. NULL on failure. */
json_t *json_parse(const char *text, size_t size, const char *name, Error *error);
/* The same for the elements of an array, written without its brackets. */
json_t *json_parse_elements(const char *text, const char *name, Error *error);
/* json_parse of a file in any encoding that text_decode knows. */
json_t *json_read_file(const char *path, Error *error);
json_t *json_read_file_up_to(const char *path, size_t max_size, Error *error);
/* Fails as json_parse does when a text of this size is too large even to read and decode. */
bool json_check_text_size(size_t size, const char *name, Error *error);

/* Appends a value on one line, as `[1, 2]`; doubles in their shortest exact form. */
void json_write(Buffer *out, const json_t *value);
/* The same, cut with "..." after about `max_size` bytes, for a message. The caller frees it. */
NEVER_NULL char *json_excerpt(const json_t *value, size_t max_size);
/* A string from any bytes, with U+FFFD for whatever is not UTF-8. */
json_t *json_text(const char *bytes, size_t size);

/* json_text of a C string; null for NULL. */
json_t *json_text_or_null(const char *text);
/* NULL unless `value` is a string without a NUL, at which a C string would be cut short. */
const char *json_whole_text(const json_t *value);
/* NULL unless `key` holds a string. */
const char *json_string_at(const json_t *object, const char *key);
/* 0 unless `key` holds an integer. */
long json_integer_at(const json_t *object, const char *key);
/* An array of a list's strings. */
json_t *json_texts(const List *texts);

/* A translation as stored data: a new {"en": ..., "ko": ...} without the texts that are NULL or
 * empty, or NULL when both are. */
json_t *translation_to_json(Translation text);
/* Such an object's text in the current locale, or else in the other. A plain string is its own
 * text, and anything else gives NULL. */
const char *translate_json(const json_t *text);

/* Fails, suggesting the near one, on a key that is not in `known`, which ends in NULL. */
bool json_check_keys(const json_t *object, const char *const *known, Error *error);
