/* The state that all shrinking passes share. A pass proposes candidates, and the shrinker keeps one
 * only if it is simpler, legal and still failing. So a pass may propose anything. */
#pragma once

#include "inputs/shrink.h"

typedef struct Shrinker {
    ShrinkRequest *request;
    const InputSpace *space;
    json_t *best;  /* an input tree; replaced, never changed */
    size_t weight; /* of `best` */
    json_t *seen;  /* the set of candidates tried */
    /* Nodes left to copy. This bounds the candidates that never reach the callback. */
    int64_t work;
    int64_t stalled; /* candidates tried since the weight last changed */
    json_t *steps;   /* each input that was `best`; NULL to keep none */
} Shrinker;

/* False once any of the budgets is used up. */
bool shrinker_active(const Shrinker *shrinker);
/* A copy of the best tree, to edit and offer. */
json_t *shrinker_copy(const Shrinker *shrinker);
/* Tries the candidate as it is, and then repaired. True when it became the best. Releases it. */
bool shrinker_offer(Shrinker *shrinker, json_t *candidate);

/* The steps of shrinker_offer, for trying a tree that is not simpler. */

/* Whether the tree is new, legal and still failing. */
bool shrinker_fails(Shrinker *shrinker, const json_t *tree);
/* Also appends the tree to `steps`. */
void shrinker_set_best(Shrinker *shrinker, json_t *tree);
