/* The value in a table's cell. It is JSON, or what people write for JSON: 150,000, True, 'a', “a”,
 * a string with no quotation marks, a comma after an array's last element. */
#pragma once

#include "base/json.h"
#include "problem/type.h"

/* How a scalar is written. These are flags, so that a set of them describes a whole column. */
typedef enum LiteralKind {
    LITERAL_QUOTED = 1,
    LITERAL_INTEGER = 2,
    LITERAL_LONG = 4, /* beyond 32 bits */
    LITERAL_DECIMAL = 8,
    LITERAL_BOOL = 16,
    LITERAL_WORD = 32,     /* text with no quotation marks */
    LITERAL_PADDED = 64,   /* digits after a leading zero */
    LITERAL_UNCLEAR = 128, /* neither a value nor plainly text: 1.000,5 or 1 2 3 or an open quote */
} LiteralKind;

/* A new value of the type, or NULL when the text is not one. Adds the LiteralKind of each
 * of its scalars to `*literals`. */
json_t *cell_read(const char *text, Type type, unsigned *literals);
/* The depth of the array that the text opens with, or 0. */
int cell_depth(const char *text);
