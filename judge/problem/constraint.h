/* What a problem allows of its input. One description drives validation, generation and shrinking.
 *
 * A variable is an `int` parameter or a name from `sizes`. Every bound that names a size sees the
 * same value of it within one input. */
#pragma once

#include "base/json.h"
#include "problem/type.h"

#include <stdint.h>

typedef enum BoundKind { BOUND_NUMBER, BOUND_PARAMETER, BOUND_SIZE } BoundKind;

typedef struct Bound {
    BoundKind kind;
    int64_t integer; /* BOUND_NUMBER, for lengths and for int and long */
    double real;     /* BOUND_NUMBER, for double */
    size_t index;    /* of the parameter or the size */
} Bound;

/* Includes both ends. Where problem.json gives a single bound, `low` and `high` are equal. */
typedef struct Interval {
    bool present;
    Bound low, high;
} Interval;

typedef struct Constraint {
    Interval range;     /* a number */
    Interval length;    /* a string, in characters, or an array */
    uint32_t *alphabet; /* a string's code points, ascending, each once; NULL for any */
    size_t alphabet_size;
    bool unique;              /* an array */
    struct Constraint *items; /* an array's elements; never NULL for an array */
} Constraint;

/* An entry of problem.json's `sizes`: a number that several bounds share. */
typedef struct NamedSize {
    char name[64];
    Interval interval;
} NamedSize;

typedef struct Constraints {
    Constraint parameters[MAX_PARAMETERS];
    NamedSize *sizes; /* a size's bounds name only parameters and earlier sizes */
    size_t size_count;
    bool stated; /* the problem states at least one constraint */
} Constraints;

enum { MAX_SIZES = 32 };

/* Reads the `sizes` and `parameters` of problem.json, either of which may be NULL, into zeroed
 * constraints. They need constraints_free even after a failure. */
bool constraints_read(Constraints *constraints, const Signature *signature, const json_t *sizes,
                      const json_t *parameters, Error *error);
void constraints_free(Constraints *constraints);

/* False, as bad input, with the place and the rule that `input` breaks. */
bool constraints_check(const Constraints *constraints, const Signature *signature,
                       const json_t *input, Error *error);
