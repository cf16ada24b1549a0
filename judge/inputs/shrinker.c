#include "inputs/shrinker.h"

#include "inputs/legality.h"

#include <sys/param.h>

enum {
    MAX_CHARGED_WEIGHT = 100 * 1000, /* so that the largest input still gets some candidates */
    WEIGHT_OF_A_CANDIDATE = 2000,    /* a heavier candidate counts as several against the budget */
    MAX_STALLED_CANDIDATES = 1000,
};

bool shrinker_active(const Shrinker *shrinker) {
    return shrinker->request->budget > 0 && shrinker->work > 0 &&
           shrinker->stalled < MAX_STALLED_CANDIDATES;
}

json_t *shrinker_copy(const Shrinker *shrinker) {
    return json_deep_copy(shrinker->best);
}

void shrinker_set_best(Shrinker *shrinker, json_t *tree) {
    json_incref(tree);
    json_decref(shrinker->best);
    shrinker->best = tree;
    size_t weight = node_weight(tree);
    if (weight != shrinker->weight)
        shrinker->stalled = 0;
    shrinker->weight = weight;
    if (shrinker->steps)
        json_array_append_new(shrinker->steps, input_from_tree(tree, &shrinker->space->signature));
}

bool shrinker_fails(Shrinker *shrinker, const json_t *tree) {
    if (!shrinker_active(shrinker) || !node_set_add(shrinker->seen, tree))
        return false;
    AUTO_JSON *input = space_legal_input(shrinker->space, tree);
    if (!input)
        return false;
    shrinker->stalled++;
    ShrinkRequest *request = shrinker->request;
    request->budget -=
        1 + (int64_t)MIN(node_weight(tree), MAX_CHARGED_WEIGHT) / WEIGHT_OF_A_CANDIDATE;
    return request->still_fails(request->context, input);
}

static bool improves(Shrinker *shrinker, json_t *candidate) {
    if (node_compare_simplicity(candidate, shrinker->best) >= 0 ||
        !shrinker_fails(shrinker, candidate))
        return false;
    shrinker_set_best(shrinker, candidate);
    return true;
}

bool shrinker_offer(Shrinker *shrinker, json_t *candidate) {
    AUTO_JSON *owned = candidate;
    shrinker->work -= (int64_t)MIN(shrinker->weight, MAX_CHARGED_WEIGHT);
    if (improves(shrinker, owned))
        return true;
    space_repair(shrinker->space, owned, true);
    return improves(shrinker, owned);
}
