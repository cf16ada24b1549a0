#include "workflow/stress/shrinker.h"

#include "workflow/stress/vary.h"

#include <sys/param.h>

enum {
    WORK = 12 * 1000 * 1000,
    MAX_WORK_EACH = 100 * 1000, /* so that the largest input still gets some candidates */
    WEIGHT_OF_A_CANDIDATE = 2000,
    PATIENCE = 1000,
    WANDER_STEPS = 150,
    MAX_WANDER_WEIGHT = 200,
};

typedef void (*Pass)(Shrinker *shrinker);

/* Coarse to fine. */
static const Pass REMOVALS[] = {shrink_cycles,         shrink_axes,         shrink_single_arrays,
                                shrink_edges,          shrink_by_promoting, shrink_by_joining,
                                shrink_by_compensating};
static const Pass REWRITES[] = {shrink_by_relabelling, shrink_by_blanking,   shrink_gaps,
                                shrink_shared_values,  shrink_single_values, shrink_order};

bool shrinker_active(const Shrinker *shrinker) {
    return shrinker->shrinking->budget > 0 && shrinker->work > 0 && shrinker->patience > 0;
}

json_t *shrinker_copy(const Shrinker *shrinker) {
    return json_deep_copy(shrinker->best);
}

static void adopt(Shrinker *shrinker, json_t *draft) {
    json_incref(draft);
    json_decref(shrinker->best);
    shrinker->best = draft;
    size_t weight = node_weight(draft);
    if (weight != shrinker->weight)
        shrinker->patience = PATIENCE;
    shrinker->weight = weight;
}

static bool fails(Shrinker *shrinker, const json_t *draft) {
    if (!shrinker_active(shrinker) || !node_set_add(shrinker->seen, draft))
        return false;
    AUTO_JSON *input = space_admit(shrinker->space, draft);
    if (!input)
        return false;
    shrinker->patience--;
    Shrinking *shrinking = shrinker->shrinking;
    shrinking->budget -=
        1 + (int64_t)MIN(node_weight(draft), MAX_WORK_EACH) / WEIGHT_OF_A_CANDIDATE;
    return shrinking->still_fails(shrinking->context, input);
}

static void record_best(Shrinker *shrinker) {
    json_array_append_new(shrinker->trail,
                          draft_to_input(shrinker->best, &shrinker->space->signature));
}

static bool improves(Shrinker *shrinker, json_t *candidate) {
    if (node_compare_simplicity(candidate, shrinker->best) >= 0 || !fails(shrinker, candidate))
        return false;
    adopt(shrinker, candidate);
    if (shrinker->trail)
        record_best(shrinker);
    return true;
}

bool shrinker_offer(Shrinker *shrinker, json_t *candidate) {
    AUTO_JSON *owned = candidate;
    shrinker->work -= (int64_t)MIN(shrinker->weight, MAX_WORK_EACH);
    if (improves(shrinker, owned))
        return true;
    space_mend(shrinker->space, owned, true);
    return improves(shrinker, owned);
}

/* True when the pass got anywhere. */
static bool run_pass(Shrinker *shrinker, Pass pass) {
    AUTO_JSON *before = json_incref(shrinker->best);
    if (shrinker_active(shrinker))
        pass(shrinker);
    return shrinker->best != before;
}

static void remove_all_that_can_go(Shrinker *shrinker) {
    size_t next = 0;
    while (next < COUNT_OF(REMOVALS))
        next = run_pass(shrinker, REMOVALS[next]) && next > 0 ? 0 : next + 1;
}

static void rewrite_once(Shrinker *shrinker) {
    for (size_t i = 0; i < COUNT_OF(REWRITES); i++)
        run_pass(shrinker, REWRITES[i]);
}

static void descend(Shrinker *shrinker) {
    do
        remove_all_that_can_go(shrinker);
    while (run_pass(shrinker, rewrite_once) || run_pass(shrinker, shrink_in_pairs));
}

static bool step_sideways(Shrinker *walker, Random *random) {
    AUTO_JSON *draft = shrinker_copy(walker);
    vary_sideways(walker->space, random, draft);
    space_mend(walker->space, draft, true);
    if (node_weight(draft) > walker->weight || !fails(walker, draft))
        return false;
    adopt(walker, draft);
    return true;
}

/* No single move helps any more, but a failing input of the same size may have something to drop.
 * The walk's steps are not simpler, so they stay off the trail. */
static void wander(Shrinker *shrinker) {
    if (shrinker->shrinking->downhill_only || shrinker->weight > MAX_WANDER_WEIGHT)
        return;
    Shrinker walker = *shrinker;
    walker.trail = NULL;
    json_incref(walker.best);
    Random random = {value_hash(walker.best)};
    bool simpler = false;
    for (int step = 0; step < WANDER_STEPS && !simpler; step++) {
        if (step_sideways(&walker, &random))
            shrink_axes(&walker);
        simpler = node_compare_simplicity(walker.best, shrinker->best) < 0;
    }
    if (simpler) {
        adopt(shrinker, walker.best);
        record_best(shrinker);
    }
    shrinker->work = walker.work;
    json_decref(walker.best);
}

json_t *shrink_input(Shrinking *shrinking, const json_t *input) {
    AUTO_JSON *seen = json_object();
    AUTO_JSON *start = draft_from_input(input);
    Shrinker shrinker = {shrinking, shrinking->space, .seen = seen, .work = WORK,
                         .trail = json_array()};
    adopt(&shrinker, start);
    record_best(&shrinker);
    /* First, so that the trail reads easily wherever it has to be cut off. */
    run_pass(&shrinker, shrink_by_relabelling);
    do
        descend(&shrinker);
    while (run_pass(&shrinker, wander));
    json_decref(shrinker.best);
    return shrinker.trail;
}
