/* A value as people write it, in a table's cell or on the command line. It is JSON, or what stands
 * in for JSON: 150,000, 1L, True, 'a', “a”, a string with no quotation marks, {1, 2}, (1, 2),
 * new int[]{1, 2}, a comma after an array's last element. The type says how to read it. */
#pragma once

#include "base/json.h"
#include "import/scalar.h"

/* A new value of the type, or NULL when the text is not one. Adds the LiteralKind of each
 * of its scalars to `*literals`. */
json_t *cell_read(const char *text, Type type, unsigned *literals);
/* The depth of the array that the text opens with, or 0. Only [ counts here, since a column of
 * unquoted strings may be made of other brackets. */
int cell_depth(const char *text);

/* Reads one value from text that a user typed, where more may follow. A scalar with no quotation
 * marks ends at one of the `stops`. Moves `*at` past the value or, on failure, to the fault. */
json_t *cell_read_next(const char **at, Type type, const char *stops, Error *error);
