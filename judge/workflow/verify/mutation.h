/* Mutation testing: measures how strong a problem's cases are by how many mutants, copies of the
 * reference with one small change, they catch. Proposes a case for each mutant that they miss. */
#pragma once

#include "engine/engine.h"
#include "workflow/verify/options.h"
#include "workflow/verify/source_change.h"

typedef enum MutantStatus {
    MUTANT_NOT_COMPILED,
    MUTANT_CAUGHT,
    MUTANT_ALIKE,  /* it passes the cases, and every other input that was tried */
    MUTANT_MISSED, /* it passes the cases, but one of the proposals catches it */
} MutantStatus;

typedef struct Mutant {
    SourceChange change; /* borrowed from Mutation.changes */
    MutantStatus status;
} Mutant;

typedef struct Mutation {
    SourceChanges changes;
    Mutant *mutants;
    size_t count;
    int64_t inputs;     /* tried on each mutant that passed the cases */
    json_t *proposals;  /* an array of cases, as a case file holds them */
    bool maybe_illegal; /* the proposals are only variations of the examples */
} Mutation;

/* False, as bad input, unless the problem has a reference in C. */
bool mutation_is_possible(const Problem *problem, Error *error);
/* `reference` is the reference's own result on the prepared problem. NULL on failure. */
Mutation *mutation_run(const Problem *problem, const Result *reference,
                       const VerifyOptions *options, Error *error);
bool mutation_save_proposals(const Mutation *mutation, const Problem *problem, const char *path,
                             Error *error);
void mutation_free(Mutation *mutation);

size_t mutation_count(const Mutation *mutation, MutantStatus status);
/* The percentage of the mutants that compile which the cases catch. */
double mutation_score(const Mutation *mutation);
