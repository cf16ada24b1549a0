/* The types of parameters and answers, and the signature of `solution`. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum Scalar { SCALAR_INT, SCALAR_LONG, SCALAR_DOUBLE, SCALAR_BOOL, SCALAR_STRING } Scalar;

enum { SCALAR_COUNT = SCALAR_STRING + 1, MAX_DEPTH = 2, MAX_PARAMETERS = 32 };

typedef struct Type {
    Scalar scalar;
    int depth; /* 0 for a scalar, 1 for [], 2 for [][] */
} Type;

typedef struct Parameter {
    char name[64];
    Type type;
    /* A solution can tell how long each of its rows is, even in a language whose arrays carry no
     * length: the constraints say so, or the solution takes the lengths as an argument. */
    bool row_lengths_known;
    bool ragged; /* its rows differ in length in one of the cases that have been loaded */
} Parameter;

/* Plain data: copy it by assignment. */
typedef struct Signature {
    Parameter parameters[MAX_PARAMETERS];
    size_t count;
    Type returns;
    bool returns_ragged; /* as Parameter.ragged, for the answer */
} Signature;

/* As problem.json spells it: "string[]". */
const char *type_name(Type type);
bool type_parse(const char *name, Type *type);
bool type_equal(Type a, Type b);
bool type_is_number(Type type); /* int, long or double, at any depth */
/* Equal, but for the kind of number: a solution may declare long where the problem has int. */
bool type_agrees(Type a, Type b);
Type type_element(Type type);

bool signature_has(const Signature *signature, const char *name);
/* Appends a parameter. False when there are too many or the name is too long. */
bool signature_add(Signature *signature, const char *name, Type type);
