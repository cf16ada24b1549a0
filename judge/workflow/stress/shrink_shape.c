/* Dropping elements, rows and columns. */
#include "workflow/stress/axis.h"
#include "workflow/stress/shrinker.h"

#include <sys/param.h>

enum {
    /* In a row, at one chunk size: a long array must not use up the budget. */
    MAX_MISSES = 128,
    MAX_HEAVY_MISSES = 16,
    HEAVY = 4000,
    MAX_CROPPED_AXES = 4,
};

/* Something that chunks can be cut from: a bundle of axes, or without one the axis's nth array. */
typedef struct Strip {
    Axis axis;
    const Bundle *bundle;
    size_t nth;
} Strip;

static json_t *nth_array(const json_t *draft, const Strip *strip) {
    AUTO_JSON *arrays = draft_nodes(draft, strip->axis.parameter, strip->axis.level);
    return json_array_get(arrays, strip->nth);
}

static size_t strip_length(const Shrinker *shrinker, const Strip *strip) {
    return json_array_size(nth_array(shrinker->best, strip));
}

static bool try_cut(Shrinker *shrinker, const Strip *strip, size_t start, size_t count) {
    json_t *candidate = shrinker_copy(shrinker);
    if (strip->bundle)
        bundle_remove(strip->bundle, candidate, start, count);
    else
        node_remove(nth_array(candidate, strip), start, count);
    return shrinker_offer(shrinker, candidate);
}

static void cut_chunks_of(Shrinker *shrinker, const Strip *strip, size_t chunk) {
    size_t start = 0;
    int max_misses = shrinker->weight < HEAVY ? MAX_MISSES : MAX_HEAVY_MISSES;
    for (int misses = 0; misses < max_misses && shrinker_active(shrinker);) {
        size_t length = strip_length(shrinker, strip);
        if (start >= length)
            return;
        bool cut = try_cut(shrinker, strip, start, MIN(chunk, length - start));
        start += cut ? 0 : chunk;
        misses = cut ? 0 : misses + 1;
    }
}

static void cut_chunks(Shrinker *shrinker, const Strip *strip) {
    size_t chunk = strip_length(shrinker, strip);
    do {
        chunk = (MIN(chunk, strip_length(shrinker, strip)) + 1) / 2;
        cut_chunks_of(shrinker, strip, chunk);
    } while (chunk > 1);
}

/* Each bundle is taken once: from its first axis, in the least company that gives it. */
static void for_each_bundle(Shrinker *shrinker, void (*shrink)(Shrinker *, const Strip *)) {
    for (Axis axis = AXIS_START; axis_next(shrinker->space, &axis);) {
        Bundle previous = {0};
        for (Company company = 0; company < COMPANY_COUNT; company++) {
            if (axis_length(shrinker->best, axis) <= 0)
                break;
            Bundle bundle = bundle_of(shrinker->space, shrinker->best, axis, company);
            bool leads =
                bundle.axes[0].parameter == axis.parameter && bundle.axes[0].level == axis.level;
            if (leads && (bundle.count != previous.count || bundle.counters != previous.counters))
                shrink(shrinker, &(Strip){.axis = axis, .bundle = &bundle});
            previous = bundle;
        }
    }
}

void shrink_axes(Shrinker *shrinker) {
    for_each_bundle(shrinker, cut_chunks);
}

static bool try_crops(Shrinker *shrinker, const Bundle *bundle) {
    for (unsigned ends = 0; ends < 1U << bundle->count && shrinker_active(shrinker); ends++) {
        json_t *candidate = shrinker_copy(shrinker);
        bundle_crop(bundle, candidate, ends);
        if (shrinker_offer(shrinker, candidate))
            return true;
    }
    return false;
}

/* What matters in a square picture need not lie on its diagonal. */
static void crop(Shrinker *shrinker, const Strip *strip) {
    bool cropping = strip->bundle->count > 1 && strip->bundle->count <= MAX_CROPPED_AXES;
    while (cropping && strip_length(shrinker, strip) > 0)
        cropping = try_crops(shrinker, strip->bundle);
}

void shrink_edges(Shrinker *shrinker) {
    for_each_bundle(shrinker, crop);
}

static size_t array_count(const Shrinker *shrinker, Axis axis) {
    AUTO_JSON *arrays = draft_nodes(shrinker->best, axis.parameter, axis.level);
    return json_array_size(arrays);
}

void shrink_single_arrays(Shrinker *shrinker) {
    const Space *space = shrinker->space;
    for (Axis axis = AXIS_START; axis_next(space, &axis);) {
        const Field *field = &space->fields[axis.parameter];
        Interval rule = field->levels[axis.level]->length;
        bool may_differ = axis_is_letters(space, axis) || field->ragged;
        if (axis.level == 0 || !may_differ || interval_is_fixed(rule) || interval_is_tied(rule))
            continue;
        for (size_t nth = 0; shrinker_active(shrinker) && nth < array_count(shrinker, axis); nth++)
            cut_chunks(shrinker, &(Strip){.axis = axis, .nth = nth});
    }
}
