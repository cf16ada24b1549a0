/* The inputs that a problem allows: its stated constraints, completed by guesses from sample
 * inputs. space_build.h makes a space, and threads may share it. */
#pragma once

#include "inputs/trait.h"
#include "problem/constraint.h"

typedef enum CellKind { CELL_INTEGER, CELL_REAL, CELL_BOOL, CELL_LETTER } CellKind;

/* The values that one parameter may take. */
typedef struct ParameterDomain {
    CellKind kind;
    int axes;
    Constraint *levels[MAX_AXES]; /* for each axis; has a `length` */
    Constraint *cell;             /* has a `range`, or an `alphabet` */
    int64_t *letters;             /* the alphabet, simplest first */
    size_t letter_count;
    bool bounds_length;  /* an int that bounds the length of an axis */
    bool is_indexed;     /* its length bounds a number, which may be a position in it */
    bool ragged;         /* its rows may differ in length */
    unsigned invariants; /* a bit for each; see sample_invariant.h */
    int64_t diagonal;    /* the value on the diagonal, for that invariant */

    /* Storage that `levels` and `cell` point into. */
    Constraint nested[MAX_DEPTH];
    uint32_t *guessed_alphabet;
} ParameterDomain;

typedef struct InputSpace {
    Signature signature;
    ParameterDomain domains[MAX_PARAMETERS];
    Constraints constraints;   /* stated and guessed */
    const Constraints *stated; /* NULL when the guesses have to decide what is legal */
    Traits traits;             /* borrowed; every input has them too */
} InputSpace;

/* Fills in `letters` from the cell's alphabet. */
void domain_list_letters(ParameterDomain *domain);

/* The values that a cell may take. For letters, these are indexes into ParameterDomain.letters. */
typedef struct ValueRange {
    int64_t low, high;
    double real_low, real_high;
    int64_t step; /* between integers, counted from `low`; 0 for 1 */
} ValueRange;

/* Gives the value of a bound as an integer. */
typedef int64_t (*BoundResolver)(void *context, Bound bound, bool is_high);

ValueRange domain_range(const ParameterDomain *domain, BoundResolver resolve, void *context);
/* A parameter's range, given the other values in `tree`. With columns, it spans theirs. */
ValueRange space_range(const InputSpace *space, const json_t *tree, size_t parameter);
/* The range of one value's own rule, which may be a column's. */
ValueRange space_rule_range(const InputSpace *space, const Constraint *rule,
                            const Bindings *bindings);
/* A bound's integer value. One that names a size, or that cannot be computed, is taken at its
 * widest. */
int64_t space_bound(const InputSpace *space, const Bound *bound, bool is_high,
                    const Bindings *bindings);
/* Sets the first int or long parameter that the bound names to the greatest value with which the
 * bound is at most `target`, supposing that they grow together. False when it names none. */
bool space_solve(const InputSpace *space, json_t *tree, const Bound *bound, int64_t target);
/* `value` if the range has it, else the nearer end or the step below it. */
int64_t range_nearest(ValueRange range, int64_t value);
/* The value nearest to zero. */
int64_t range_simplest(ValueRange range);
/* Whether a cell is within `range` or, for a letter, in the alphabet. */
bool domain_allows(const ParameterDomain *domain, ValueRange range, const json_t *cell);

/* Whether both ends are one variable. All axes with that length are then tied: equally long. */
bool interval_is_tied(Interval interval);
/* As the length of a triangle's rows does. */
bool interval_uses_index(const Interval *interval);
/* Whether both ends are the same number. */
bool interval_is_fixed(Interval interval);
