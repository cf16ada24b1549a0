/* What the targets share. Each require function aborts when its check fails. */
#pragma once

#include "base/json.h"
#include "problem/catalog.h"

#include <stdlib.h>

static inline void require(bool condition) {
    if (!condition)
        abort();
}

/* The error blames the input, in both languages. */
void require_bad_input(const Error *error);
/* The value can be written as JSON and read back the same. */
void require_round_trip(const json_t *value);
/* The reason can be stored, and has a sentence in both languages. */
void require_explained(const json_t *reason);
/* The text holds nothing that a terminal would obey, apart from line ends and tabs. */
void require_printable(const char *bytes, size_t size);
/* The cases can be checked and sent to a driver, and are read back as they are written. */
void require_usable_cases(const Problem *problem);

enum { TYPE_COUNT = SCALAR_COUNT * (MAX_DEPTH + 1) };

/* Each type in turn, for a `choice` below TYPE_COUNT. */
static inline Type fuzz_type(int choice) {
    return (Type){choice % SCALAR_COUNT, choice / SCALAR_COUNT};
}

/* Writes a file in the working folder, and returns `path`. */
const char *fuzz_write(const char *path, const char *bytes, size_t size);
/* Makes or empties a folder in the working folder. The caller frees its resolved path. */
char *fuzz_empty_folder(const char *name);
/* Ends `*rest` at its first line break, moves it past that, and returns the line. After the last
 * line it returns "". */
const char *fuzz_next_line(char **rest);
/* The input up to its first NUL, as the judge holds a path: valid UTF-8, in NFC. The caller frees
 * it. */
char *fuzz_composed_text(const char *bytes, size_t size);
/* Every problem, loaded once. */
const Catalog *fuzz_catalog(void);
