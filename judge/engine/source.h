/* A solution's file, read once, so that what is judged is what is recorded. */
#pragma once

#include "lang/language.h"

enum { MAX_SOURCE_BYTES = 4 << 20 };

typedef struct Source {
    char *path; /* as the user would write it; only shown, never opened again */
    const Language *language;
    Buffer bytes; /* as saved */
    Buffer text;  /* UTF-8, with LF line ends */
    /* What `bytes` was read as: NULL for UTF-8, else a constant such as "CP949" or "UTF-16LE". */
    const char *encoding;
    /* It fitted no encoding, and was read as UTF-8 with U+FFFD for its invalid bytes. */
    bool has_invalid_bytes;
} Source;

#define AUTO_SOURCE AUTO(source_free) Source

/* With a NULL `language`, the extension decides. */
bool source_read(Source *source, const char *path, const Language *language, Error *error);
void source_from_bytes(Source *source, const char *path, const Language *language,
                       const char *bytes, size_t size);
void source_free(Source *source);

/* Fails when `word` is the name or extension of a language that the site offers and the judge does
 * not, such as "sql". */
bool source_check_language_is_judged(const char *word, Error *error);
