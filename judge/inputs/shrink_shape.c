/* Dropping elements, rows and columns. */
#include "inputs/axis.h"
#include "inputs/shrink_passes.h"

#include <sys/param.h>

enum {
    /* Failed cuts in a row after which a chunk size is given up, so that a long array cannot use up
     * the budget. An input of HEAVY_WEIGHT or more gets fewer. */
    MAX_MISSES = 128,
    MAX_HEAVY_MISSES = 16,
    HEAVY_WEIGHT = 4000,
    MAX_CROPPED_AXES = 4,
};

/* What chunks are cut from: a group of axes or, when `group` is NULL, the axis's nth array. */
typedef struct CutTarget {
    Axis axis;
    const AxisGroup *group;
    size_t nth;
} CutTarget;

static json_t *nth_array(const json_t *tree, const CutTarget *target) {
    AUTO_JSON *arrays = input_tree_nodes(tree, target->axis.parameter, target->axis.level);
    return json_array_get(arrays, target->nth);
}

static size_t target_length(const Shrinker *shrinker, const CutTarget *target) {
    return json_array_size(nth_array(shrinker->best, target));
}

static bool try_cut(Shrinker *shrinker, const CutTarget *target, size_t start, size_t count) {
    json_t *candidate = shrinker_copy(shrinker);
    if (target->group)
        axis_group_remove(target->group, candidate, start, count);
    else
        node_remove(nth_array(candidate, target), start, count);
    return shrinker_offer(shrinker, candidate);
}

static void cut_chunks_of(Shrinker *shrinker, const CutTarget *target, size_t chunk) {
    size_t start = 0;
    int max_misses = shrinker->weight < HEAVY_WEIGHT ? MAX_MISSES : MAX_HEAVY_MISSES;
    for (int misses = 0; misses < max_misses && shrinker_active(shrinker);) {
        size_t length = target_length(shrinker, target);
        if (start >= length)
            return;
        bool cut = try_cut(shrinker, target, start, MIN(chunk, length - start));
        start += cut ? 0 : chunk;
        misses = cut ? 0 : misses + 1;
    }
}

static void cut_chunks(Shrinker *shrinker, const CutTarget *target) {
    size_t chunk = target_length(shrinker, target);
    do {
        chunk = (MIN(chunk, target_length(shrinker, target)) + 1) / 2;
        cut_chunks_of(shrinker, target, chunk);
    } while (chunk > 1);
}

/* Visits each group once: from its first axis, with the narrowest grouping that gives it. */
static void for_each_axis_group(Shrinker *shrinker, void (*shrink)(Shrinker *, const CutTarget *)) {
    for (Axis axis = AXIS_START; axis_next(shrinker->space, &axis);) {
        AxisGroup previous = {0};
        for (AxisGrouping grouping = 0; grouping < GROUPING_COUNT; grouping++) {
            if (axis_length(shrinker->best, axis) <= 0)
                break;
            AxisGroup group = axis_group_of(shrinker->space, shrinker->best, axis, grouping);
            bool is_first =
                group.axes[0].parameter == axis.parameter && group.axes[0].level == axis.level;
            if (is_first && (group.count != previous.count || group.counters != previous.counters))
                shrink(shrinker, &(CutTarget){.axis = axis, .group = &group});
            previous = group;
        }
    }
}

void shrink_axes(Shrinker *shrinker) {
    for_each_axis_group(shrinker, cut_chunks);
}

static bool try_crops(Shrinker *shrinker, const AxisGroup *group) {
    for (unsigned ends = 0; ends < 1U << group->count && shrinker_active(shrinker); ends++) {
        json_t *candidate = shrinker_copy(shrinker);
        axis_group_crop(group, candidate, ends);
        if (shrinker_offer(shrinker, candidate))
            return true;
    }
    return false;
}

/* Cutting the same position from both axes of a square grid keeps only blocks on its diagonal.
 * Cropping any combination of ends can keep the others. */
static void crop(Shrinker *shrinker, const CutTarget *target) {
    bool cropping = target->group->count > 1 && target->group->count <= MAX_CROPPED_AXES;
    while (cropping && target_length(shrinker, target) > 0)
        cropping = try_crops(shrinker, target->group);
}

void shrink_by_cropping(Shrinker *shrinker) {
    for_each_axis_group(shrinker, crop);
}

void shrink_single_arrays(Shrinker *shrinker) {
    const InputSpace *space = shrinker->space;
    for (Axis axis = AXIS_START; axis_next(space, &axis);) {
        const ParameterDomain *domain = &space->domains[axis.parameter];
        Interval rule = domain->levels[axis.level]->length;
        bool may_differ = axis_is_letters(space, axis) || domain->ragged;
        if (axis.level == 0 || !may_differ || interval_is_fixed(rule) || interval_is_tied(rule))
            continue;
        CutTarget target = {.axis = axis};
        for (; shrinker_active(shrinker) && nth_array(shrinker->best, &target); target.nth++)
            cut_chunks(shrinker, &target);
    }
}
