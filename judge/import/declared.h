/* A signature of `solution` that comes from source code or from the user, and not from examples. */
#pragma once

#include "lang/language.h"

typedef struct DeclaredSignature {
    Signature signature;
    bool typed;    /* otherwise only the names and their order are known */
    bool must_fit; /* it is an error if the examples do not fit it; otherwise it is then ignored */
    bool may_be_unrelated; /* its file may solve another problem */
    const char *path;      /* of its file, or NULL; borrowed */
} DeclaredSignature;

/* False when the language finds no `solution` in the text. */
bool declared_in_source(const Language *language, const char *source, DeclaredSignature *declared);
/* The same for text in an unknown language. */
bool declared_in_any_language(const char *source, DeclaredSignature *declared);
/* Reads --signature: "(string begin, int[] a) -> int", or a declaration in any typed language. */
bool declared_parse(const char *text, DeclaredSignature *declared, Error *error);
/* Appends a signature in the first of those notations. */
void declared_write(Buffer *out, const Signature *signature);
