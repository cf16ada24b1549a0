/* The inputs of a hunt. Each depends on the seed, its number and its size alone. Threads may share
 * it. */
#pragma once

#include "inputs/space.h"
#include "workflow/stress/stress.h"

typedef struct Supply {
    const Problem *problem;
    int64_t seed;
    Inputs inputs;
    bool has_rules;   /* constraints or a validator say what is legal */
    json_t *examples; /* an array of inputs */
    InputSpace *space;
} Supply;

#define AUTO_SUPPLY AUTO(supply_free) Supply

void supply_init(Supply *supply, const Problem *problem, int64_t seed);
void supply_free(Supply *supply);

/* The size, 1 to 100, that an input should have. */
int supply_size(const Supply *supply, int64_t index);
/* A new input, or NULL: bad input when it came out illegal, the judge's failure otherwise.
 * A generator is mostly taken at its word, so ask the validator before blaming a solution. */
json_t *supply_input(const Supply *supply, Referee *referee, int64_t index, int size, Error *error);
