/* What the files that check an input share. A function that finds a rule broken fills the error,
 * with the place, and returns false. */
#pragma once

#include "problem/constraint.h"
#include "problem/value.h"

enum { CHECK_EXCERPT_BYTES = 40 };

/* The values that a bound or a size may still have, both ends included. A long double holds every
 * long and every double exactly. */
typedef struct PossibleValues {
    long double low, high;
} PossibleValues;

/* The elements of a parameter that other values must come from. */
typedef struct ElementPool {
    ValueTable values;
    size_t *counts; /* by a value's number; NULL until the pool is needed */
} ElementPool;

typedef struct InputCheck {
    const Constraints *constraints;
    const Signature *signature;
    Bindings bindings;
    PossibleValues sizes[MAX_SIZES];
    ElementPool pools[MAX_PARAMETERS];
    ValuePath path; /* of the value being checked */
    Error *error;
} InputCheck;

/* What an interval bounds. */
typedef enum Quantity {
    QUANTITY_INTEGER,
    QUANTITY_REAL,
    QUANTITY_LENGTH,
    QUANTITY_DISTINCT,
    QUANTITY_SUM,
    QUANTITY_TOTAL_LENGTH,
} Quantity;

/* constraint_check.c */

/* A check that has looked at no value yet. It borrows `lengths`, which it fills in, and needs
 * check_release. */
InputCheck check_begin(const Constraints *constraints, const Signature *signature,
                       const json_t *input, int64_t lengths[MAX_PARAMETERS], Error *error);
void check_release(InputCheck *check);
/* One value under its rule, with the check's `bindings`. */
bool check_value(InputCheck *check, const Constraint *constraint, const json_t *value);

/* constraint_check_total.c */

/* `except` and `substring_of`. */
bool check_against_others(const InputCheck *check, const Constraint *constraint,
                          const json_t *value);
/* `contains`, `sum` and `total_length`. */
bool check_totals(InputCheck *check, const Constraint *constraint, const json_t *value);

/* constraint_check_bound.c */

/* Puts the path before the error. */
bool check_fail(const InputCheck *check);
bool check_resolve(const InputCheck *check, const Bound *bound, bool real, PossibleValues *values);
/* A size that the interval names is narrowed to the values that allow `measure`. */
bool check_interval(InputCheck *check, const Interval *interval, Quantity quantity,
                    long double measure);
/* Appends the interval to the error, with the values of its names: "1 to n (= 5)". */
void check_append_interval(const InputCheck *check, const Interval *interval, bool real);
/* False when some size has no value left. */
bool check_sizes(InputCheck *check);
bool check_requirements(const InputCheck *check);

/* constraint_check_array.c */

const ElementPool *check_pool(InputCheck *check, size_t parameter);
/* The rules on an array's elements together. Each element obeys its own rule already. */
bool check_elements_together(InputCheck *check, const Constraint *constraint, const json_t *array);

/* constraint_check_graph.c */

/* Each row has its two ends already. */
bool check_graph(InputCheck *check, const GraphRule *rule, const json_t *rows);
