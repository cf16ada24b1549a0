/* Inputs of a chosen size, for timing a solution as its input grows. Nothing pins them, so unlike
 * the shapes of shape.h they may change with any release. */
#pragma once

#include "problem/constraint.h"

typedef enum ScaleKind {
    SCALE_LENGTH,       /* of an array or a string */
    SCALE_INNER_LENGTH, /* of the rows or strings in an array */
    SCALE_VALUE,        /* of an integer */
} ScaleKind;

/* The quantity that is called n. Others of its kind grow with it, each up to its own bound. */
typedef struct Scale {
    ScaleKind kind;
    size_t parameter;
    Span span; /* the values that n may have; never below 1 */
} Scale;

enum { MAX_SCALES = 2 };

/* Constraints that have been completed by guesses, as in an InputModel. */
typedef struct GuessedBounds {
    const Constraints *stated;
    uint32_t lengths, values; /* a bit for each parameter with such an upper bound */
} GuessedBounds;

/* Finds the greatest length and then the greatest integer that have room to grow, up to a bound
 * that is no guess. Returns how many of the two there are. */
size_t scales_find(const Signature *signature, const Constraints *constraints,
                   GuessedBounds guessed, Scale scales[MAX_SCALES]);
/* The n of an input. */
int64_t scale_measure(const Scale *scale, const json_t *input);
/* "len(a)", "len(a[0])" or "k", for the caller to free. */
NEVER_NULL char *scale_name(const Scale *scale, const Signature *signature);

enum { SCALED_SHAPE_COUNT = 10 };

const char *scaled_shape_name(size_t shape);
/* False for a shape of graph, where the constraints have none. */
bool scaled_shape_applies(size_t shape, const Signature *signature, const Constraints *constraints);

typedef struct ScaledRequest {
    const Signature *signature;
    const Constraints *constraints;
    Scale scale;
    size_t shape;
    int64_t n; /* the input's own may differ, where the constraints do not allow this one */
    int64_t seed;
    bool shortens_others; /* the arrays beside the scale's get a quarter of their length */
} ScaledRequest;

/* A new input that meets the constraints. NULL when none was found, or when it would hold more than
 * a few million values. What the constraints leave unbounded is kept small. */
json_t *scaled_input(const ScaledRequest *request);
