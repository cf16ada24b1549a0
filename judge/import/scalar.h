/* One number, boolean or string of a cell. */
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

bool scalar_opens_quote(const char *text);
/* The end of the quoted string that the text opens with, or NULL if its line does not close it. */
const char *scalar_quoted_end(const char *text);

LiteralKind scalar_kind(const char *text);
/* A new value from the whole text, or NULL with the cause. A string that looks mistyped is taken
 * literally from a page, which its reader cannot correct, and is refused if `strict`. */
json_t *scalar_read(const char *text, Scalar scalar, bool strict, Error *error);
