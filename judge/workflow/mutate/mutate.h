/* Measures how strong a problem's cases are, by how many small changes to the reference they catch,
 * and proposes a case for each change that they miss. */
#pragma once

#include "engine/engine.h"
#include "workflow/mutate/change.h"

/* How to go about checking a problem. */
typedef struct Effort {
    int jobs;
    int64_t seed;
    int64_t inputs;                        /* to stress each surviving mutant with */
    void (*on_progress)(const char *line); /* optional; calls never overlap */
} Effort;

void effort_report(const Effort *effort, const Problem *problem, const char *stage, size_t done,
                   size_t total);

typedef enum Fate {
    FATE_INVALID, /* it does not compile */
    FATE_CAUGHT,
    FATE_ALIKE, /* it survives the cases, and no input was found that tells it from the reference */
    FATE_EXPOSED, /* it survives the cases, and one of the proposals catches it */
} Fate;

typedef struct Mutant {
    Change change; /* borrowed from Mutation.changes */
    Fate fate;
} Mutant;

typedef struct Mutation {
    ChangeList changes;
    Mutant *mutants;
    size_t count;
    int64_t inputs;
    json_t *proposals;  /* an array of cases, as a case file holds them */
    bool maybe_illegal; /* they are variations of the examples */
} Mutation;

/* False, as bad input, unless the problem has a reference in C. */
bool mutation_is_possible(const Problem *problem, Error *error);
/* `reference` is the reference's own result on the prepared problem. NULL on failure. */
Mutation *mutation_run(const Problem *problem, const Result *reference, const Effort *effort,
                       Error *error);
void mutation_free(Mutation *mutation);

size_t mutation_count(const Mutation *mutation, Fate fate);
/* The percentage of the mutants that compile which the cases catch. */
double mutation_score(const Mutation *mutation);
