/* What is taken to be legal when nobody has written a problem's constraints in full: those that
 * were read from its statement, if any, completed by what its examples show. */
#pragma once

#include "inputs/space.h"
#include "problem/problem.h"

typedef struct InputModel {
    Constraints constraints; /* never wider than the problem's; they bound every length and value */
    Traits traits;
    InputSpace *space; /* of the inputs that keep both */
    /* A bit for each parameter with an upper bound that no sentence gives: of a length, or of a
     * number that sets one, and of a value. */
    uint32_t guessed_lengths, guessed_values;
    json_t *examples;   /* those that it was inferred from */
    int varied_percent; /* of its inputs that are varied examples */
} InputModel;

/* A cautious model also keeps what the examples may show by chance, where the statement gives some
 * reason to suspect a rule. NULL when none of `examples`, an array of inputs, obeys the problem's
 * constraints. */
InputModel *model_infer(const Problem *problem, const json_t *examples, bool is_cautious);
void model_free(InputModel *model);

bool model_allows(const InputModel *model, const json_t *input);
/* A new input that the model allows, from one that meets its constraints, or NULL. */
json_t *model_adapt(const InputModel *model, const json_t *input);
