/* Finding values for an input's measures (see room.h) that fit together, whichever way their bounds
 * name each other. It halves spans and drops the halves that leave no room. Its answers are defined
 * by the constraints, so they do not depend on the order of the search. */
#pragma once

#include "inputs/construct/room.h"

/* A set of parameters has a bit for each, and this one for all the sizes. */
#define SIZES_BIT (UINT64_C(1) << MAX_PARAMETERS)

typedef struct Solver {
    const Signature *signature;
    const Constraints *constraints;
    Measures measures;
    int in_use[MEASURE_COUNT]; /* the measures that this input has */
    size_t in_use_count;

    uint64_t names[MAX_PARAMETERS];      /* what each parameter's rules name */
    uint64_t groups[MAX_PARAMETERS + 1]; /* what each is tied to, directly or not, and itself */
    uint64_t named;                      /* by any rule */
    uint64_t set_lengths;                /* named by the bound of a length, a size or the nodes */
    uint64_t sources;                    /* arrays that a scalar parameter is one of */
    int64_t steps_left;                  /* at 0 the search gives up, and finds nothing more */
} Solver;

/* False, as bad input, when no input meets the constraints. */
bool solver_init(Solver *solver, const Signature *signature, const Constraints *constraints,
                 Error *error);
/* The same, for a search that gives up after `max_steps`, unless that is 0. */
bool solver_init_within(Solver *solver, const Signature *signature, const Constraints *constraints,
                        int64_t max_steps, Error *error);
bool solver_has_measure(const Solver *solver, int measure);
RulePlace solver_place(const Solver *solver, size_t parameter);

/* From the least to the greatest value that the measure can still have. */
Span solver_span(Solver *solver, int measure);
/* Keeps the measure within `span`. False, with nothing changed, when it cannot be. */
bool solver_restrict(Solver *solver, int measure, Span span);
/* Gives the measure the greatest possible value up to `wanted`, or else the least one above. */
bool solver_settle(Solver *solver, int measure, int64_t wanted);
