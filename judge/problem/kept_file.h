/* The file of one kept case:
 *
 *   {"format": 1, "input": {"n": 3}, "expected": 6, "columns": {"n": "1f0c83d2"}}
 *
 * A problem that is made from a README takes its parameters' names, order and types from the
 * solution at hand, so the next reader may have others. `columns` tells which parameter is which:
 * it has a digest of each one's values in the examples. */
#pragma once

#include "problem/problem.h"

enum { MAX_KEPT_FILE_MB = 64 };

/* A new `columns` for the problem. It is empty when the examples cannot be had. */
NEVER_NULL json_t *kept_columns_of(const Problem *problem);

/* The problem's signature, but with a long for an int answer that was only inferred from the
 * examples: a larger input may have a larger answer. */
Signature kept_signature_of(const Problem *problem);

/* `expected` may be NULL. */
void kept_file_write(Buffer *text, const json_t *input, const json_t *expected,
                     const Signature *signature, json_t *columns);
/* The file's content, with an `input` that is an object or an array; or NULL. */
json_t *kept_file_parse(const char *path, Error *error);
/* Fills a zeroed case, but for its name, in the problem's own order and types. A large file is
 * parsed only once: see large_file.h. */
bool kept_file_read(const char *path, const Problem *problem, const json_t *columns, Case *entry,
                    Error *error);
