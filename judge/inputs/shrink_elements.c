/* Passes that drop an element and make up for it elsewhere. */
#include "inputs/axis.h"
#include "inputs/shrink_passes.h"

enum { MAX_ELEMENTS = 64, MAX_PAIRED_ELEMENTS = 12 };

/* An element of the array parameter `array`. Depending on the move, `other` is the index of a
 * parameter, of another element, or of one end of the edge. */
typedef struct MoveOperands {
    size_t array, element, other;
} MoveOperands;

/* Edits a candidate; false when the move does not apply. */
typedef bool (*ElementMove)(const InputSpace *space, json_t *tree, MoveOperands at);

static Type type_of(const InputSpace *space, size_t parameter) {
    return space->signature.parameters[parameter].type;
}

static json_t *element_of(const json_t *tree, MoveOperands at) {
    return json_array_get(json_array_get(tree, at.array), at.element);
}

static void drop(const InputSpace *space, json_t *tree, size_t array, size_t element) {
    AxisGroup group = axis_group_of(space, tree, (Axis){array, 0}, GROUPING_TIED);
    axis_group_remove(&group, tree, element, 1);
}

static size_t length_of(const Shrinker *shrinker, size_t parameter) {
    return json_array_size(json_array_get(shrinker->best, parameter));
}

static void try_on_elements(Shrinker *shrinker, ElementMove move, MoveOperands at) {
    for (; at.element < length_of(shrinker, at.array) && shrinker_active(shrinker); at.element++) {
        AUTO_JSON *candidate = shrinker_copy(shrinker);
        if (move(shrinker->space, candidate, at))
            shrinker_offer(shrinker, json_incref(candidate));
    }
}

/* Tries a move on each element of each short array, with each `other` below `others`. */
static void try_everywhere(Shrinker *shrinker, ElementMove move, size_t others,
                           size_t max_elements) {
    for (size_t array = 0; array < shrinker->space->signature.count; array++) {
        if (type_of(shrinker->space, array).depth == 0 || length_of(shrinker, array) > max_elements)
            continue;
        for (size_t other = 0; other < others; other++)
            try_on_elements(shrinker, move, (MoveOperands){array, 0, other});
    }
}

static bool can_hold_element(const InputSpace *space, MoveOperands at) {
    return type_equal(type_of(space, at.other), type_element(type_of(space, at.array)));
}

/* Moves the element into a scalar parameter. In a path problem, that starts the path one step
 * further on. */
static bool move_element_out(const InputSpace *space, json_t *tree, MoveOperands at) {
    if (!can_hold_element(space, at))
        return false;
    json_array_set(tree, at.other, element_of(tree, at));
    drop(space, tree, at.array, at.element);
    return true;
}

/* Sets a scalar parameter that equals some element to this element instead, and drops the former.
 * In a path problem, that ends the path one step sooner. */
static bool point_at_element(const InputSpace *space, json_t *tree, MoveOperands at) {
    if (!can_hold_element(space, at))
        return false;
    const json_t *array = json_array_get(tree, at.array);
    for (size_t old = 0; old < json_array_size(array); old++) {
        if (!json_equal(json_array_get(array, old), json_array_get(tree, at.other)))
            continue;
        json_array_set_new(tree, at.other, json_deep_copy(element_of(tree, at)));
        drop(space, tree, at.array, old);
        return true;
    }
    return false;
}

void shrink_by_promoting(Shrinker *shrinker) {
    size_t parameters = shrinker->space->signature.count;
    try_everywhere(shrinker, move_element_out, parameters, MAX_ELEMENTS);
    try_everywhere(shrinker, point_at_element, parameters, MAX_ELEMENTS);
}

static void replace_in(json_t *array, const json_t *from, const json_t *to) {
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_equal(json_array_get(array, i), from))
            json_array_set_new(array, i, json_deep_copy(to));
}

/* Takes the row for an edge of a graph: drops it, and replaces one of its ends by the other in all
 * remaining rows. */
static bool contract_edge(const InputSpace *space, json_t *tree, MoveOperands at) {
    const json_t *row = element_of(tree, at);
    size_t width = json_array_size(row);
    if (type_of(space, at.array).depth != 2 || width < 2 || width > 3)
        return false;
    AUTO_JSON *kept = json_incref(json_array_get(row, at.other));
    AUTO_JSON *merged = json_incref(json_array_get(row, 1 - at.other));
    drop(space, tree, at.array, at.element);
    const json_t *rows = json_array_get(tree, at.array);
    for (size_t i = 0; i < json_array_size(rows); i++)
        replace_in(json_array_get(rows, i), merged, kept);
    return true;
}

/* [a, b] and [b, c] become [a, c]. */
static bool splice_edges(const InputSpace *space, json_t *tree, MoveOperands at) {
    json_t *first = element_of(tree, at);
    const json_t *second = json_array_get(json_array_get(tree, at.array), at.other);
    if (type_of(space, at.array).depth != 2 || first == second || json_array_size(second) < 2 ||
        !json_equal(json_array_get(first, 1), json_array_get(second, 0)))
        return false;
    json_array_set(first, 1, json_array_get(second, 1));
    drop(space, tree, at.array, at.other);
    return true;
}

void shrink_by_joining(Shrinker *shrinker) {
    try_everywhere(shrinker, contract_edge, 2, MAX_ELEMENTS);
    try_everywhere(shrinker, splice_edges, MAX_PAIRED_ELEMENTS, MAX_PAIRED_ELEMENTS);
}

static bool holds_integers(const InputSpace *space, size_t parameter, int axes) {
    return space->domains[parameter].kind == CELL_INTEGER && space->domains[parameter].axes == axes;
}

/* Drops a number, and adds it to or subtracts it from `total`. */
static bool fold_into(const InputSpace *space, json_t *tree, MoveOperands at, json_t *total,
                      bool adding) {
    if (!total || !holds_integers(space, at.array, 1))
        return false;
    json_int_t number = json_integer_value(element_of(tree, at));
    json_int_t result;
    if (adding ? __builtin_add_overflow(json_integer_value(total), number, &result)
               : __builtin_sub_overflow(json_integer_value(total), number, &result))
        return false;
    json_integer_set(total, result);
    drop(space, tree, at.array, at.element);
    return true;
}

static bool subtract_from_parameter(const InputSpace *space, json_t *tree, MoveOperands at) {
    return holds_integers(space, at.other, 0) &&
           fold_into(space, tree, at, json_array_get(tree, at.other), false);
}

static bool add_to_parameter(const InputSpace *space, json_t *tree, MoveOperands at) {
    return holds_integers(space, at.other, 0) &&
           fold_into(space, tree, at, json_array_get(tree, at.other), true);
}

static bool add_to_next(const InputSpace *space, json_t *tree, MoveOperands at) {
    json_t *next = json_array_get(json_array_get(tree, at.array), at.element + 1);
    return fold_into(space, tree, at, next, true);
}

void shrink_by_compensating(Shrinker *shrinker) {
    size_t parameters = shrinker->space->signature.count;
    try_everywhere(shrinker, subtract_from_parameter, parameters, MAX_ELEMENTS);
    try_everywhere(shrinker, add_to_parameter, parameters, MAX_ELEMENTS);
    try_everywhere(shrinker, add_to_next, 1, MAX_ELEMENTS);
}

/* For elements that only make sense in twos, such as brackets or the legs of a round trip. */
static bool drop_pair(const InputSpace *space, json_t *tree, MoveOperands at) {
    if (at.other >= at.element)
        return false;
    drop(space, tree, at.array, at.element);
    drop(space, tree, at.array, at.other);
    return true;
}

void shrink_in_pairs(Shrinker *shrinker) {
    for (size_t array = 0; array < shrinker->space->signature.count; array++) {
        size_t length = length_of(shrinker, array);
        for (size_t other = 0; length <= MAX_PAIRED_ELEMENTS && other < length; other++)
            try_on_elements(shrinker, drop_pair, (MoveOperands){array, 0, other});
    }
}
