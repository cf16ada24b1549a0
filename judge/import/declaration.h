/* What is known of `solution` apart from the examples. */
#pragma once

#include "lang/language.h"

typedef struct Declaration {
    Signature signature;
    bool typed;    /* otherwise only the names and their order are known */
    bool given;    /* by --signature: it has to fit, whereas a file that does not is passed over */
    bool doubtful; /* from a file that may solve another problem */
    const char *origin; /* the file, for messages; borrowed */
} Declaration;

/* False when the text has no `solution` that the language can make out. */
bool declaration_from_source(const Language *language, const char *source,
                             Declaration *declaration);
/* The same for text in an unknown language. */
bool declaration_from_any_source(const char *source, Declaration *declaration);
/* "(string begin, int[] a) -> int", or a declaration in any typed language. */
bool declaration_parse(const char *text, Declaration *declaration, Error *error);
/* Appends a signature in the first of those notations. */
void declaration_write(Buffer *out, const Signature *signature);
