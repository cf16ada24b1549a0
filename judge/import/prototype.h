/* What is known of `solution` apart from the examples. */
#pragma once

#include "lang/language.h"

typedef struct Prototype {
    Signature signature;
    bool typed;    /* otherwise only the names and their order are known */
    bool given;    /* by --signature: it has to fit, whereas a file that does not is passed over */
    bool doubtful; /* from a file that may solve another problem */
    const char *origin; /* the file, for messages; borrowed */
} Prototype;

/* False when the text has no `solution` that the language can make out. */
bool prototype_from_source(const Language *language, const char *source, Prototype *prototype);
/* The same for text in an unknown language. */
bool prototype_from_any_source(const char *source, Prototype *prototype);
/* "(string begin, int[] a) -> int", or a declaration in any typed language. */
bool prototype_parse(const char *text, Prototype *prototype, Error *error);
/* Appends a signature in the first of those notations. */
void prototype_write(Buffer *out, const Signature *signature);
