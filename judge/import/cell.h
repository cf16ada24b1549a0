/* The value in a table's cell. It is JSON, or what people write for JSON: 150,000, True, 'a', “a”,
 * a string with no quotation marks, a comma after an array's last element. */
#pragma once

#include "base/json.h"
#include "problem/type.h"

/* The ways in which the scalars of some cells were written, as a set. */
typedef enum Spelling {
    SPELT_QUOTED = 1,
    SPELT_INTEGER = 2,
    SPELT_LONG = 4, /* beyond 32 bits */
    SPELT_DECIMAL = 8,
    SPELT_BOOL = 16,
    SPELT_WORD = 32,     /* text with no quotation marks */
    SPELT_PADDED = 64,   /* digits after a leading zero */
    SPELT_UNCLEAR = 128, /* neither a value nor plainly text: 1.000,5 or 1 2 3 or an open quote */
} Spelling;

/* A new value of the type, or NULL when the text is not one. Adds to `*spellings`. */
json_t *cell_read(const char *text, Type type, unsigned *spellings);
/* The depth of the array that the text opens with, or 0. */
int cell_depth(const char *text);
