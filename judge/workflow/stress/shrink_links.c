/* Moves that drop an element and make up for it elsewhere. */
#include "workflow/stress/axis.h"
#include "workflow/stress/shrinker.h"

enum { MAX_ELEMENTS = 64, MAX_PAIRED_ELEMENTS = 12 };

/* One element of an array parameter, and another parameter or element to go with it. */
typedef struct Link {
    size_t array, element, other;
} Link;

/* Edits a candidate; false when the move does not apply. */
typedef bool (*Move)(const Space *space, json_t *draft, Link link);

static Type type_of(const Space *space, size_t parameter) {
    return space->signature.parameters[parameter].type;
}

static json_t *element_of(const json_t *draft, Link link) {
    return json_array_get(json_array_get(draft, link.array), link.element);
}

static void drop(const Space *space, json_t *draft, size_t array, size_t element) {
    Bundle bundle = bundle_of(space, draft, (Axis){array, 0}, COMPANY_TIED);
    bundle_remove(&bundle, draft, element, 1);
}

static size_t length_of(const Shrinker *shrinker, size_t parameter) {
    return json_array_size(json_array_get(shrinker->best, parameter));
}

static void try_on_elements(Shrinker *shrinker, Move move, Link link) {
    for (; link.element < length_of(shrinker, link.array) && shrinker_active(shrinker);
         link.element++) {
        AUTO_JSON *candidate = shrinker_copy(shrinker);
        if (move(shrinker->space, candidate, link))
            shrinker_offer(shrinker, json_incref(candidate));
    }
}

/* Tries a move on each element of each short array, with each `other` below `others`. */
static void try_everywhere(Shrinker *shrinker, Move move, size_t others, size_t max_elements) {
    for (size_t array = 0; array < shrinker->space->signature.count; array++) {
        if (type_of(shrinker->space, array).depth == 0 || length_of(shrinker, array) > max_elements)
            continue;
        for (size_t other = 0; other < others; other++)
            try_on_elements(shrinker, move, (Link){array, 0, other});
    }
}

static bool can_hold_element(const Space *space, Link link) {
    return type_equal(type_of(space, link.other), type_element(type_of(space, link.array)));
}

/* Start a search one step further on. */
static bool move_element_out(const Space *space, json_t *draft, Link link) {
    if (!can_hold_element(space, link))
        return false;
    json_array_set(draft, link.other, element_of(draft, link));
    drop(space, draft, link.array, link.element);
    return true;
}

/* End a search one step sooner: the parameter names another element, and its old one goes. */
static bool point_at_element(const Space *space, json_t *draft, Link link) {
    if (!can_hold_element(space, link))
        return false;
    const json_t *array = json_array_get(draft, link.array);
    for (size_t old = 0; old < json_array_size(array); old++) {
        if (!json_equal(json_array_get(array, old), json_array_get(draft, link.other)))
            continue;
        json_array_set_new(draft, link.other, json_deep_copy(element_of(draft, link)));
        drop(space, draft, link.array, old);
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

/* A row is often an edge. It goes, and one of its two ends takes the other's place. */
static bool contract_edge(const Space *space, json_t *draft, Link link) {
    const json_t *row = element_of(draft, link);
    size_t width = json_array_size(row);
    if (type_of(space, link.array).depth != 2 || width < 2 || width > 3)
        return false;
    AUTO_JSON *kept = json_incref(json_array_get(row, link.other));
    AUTO_JSON *merged = json_incref(json_array_get(row, 1 - link.other));
    drop(space, draft, link.array, link.element);
    const json_t *rows = json_array_get(draft, link.array);
    for (size_t i = 0; i < json_array_size(rows); i++)
        replace_in(json_array_get(rows, i), merged, kept);
    return true;
}

/* [a, b] and [b, c] become [a, c]. */
static bool splice_edges(const Space *space, json_t *draft, Link link) {
    json_t *first = element_of(draft, link);
    const json_t *second = json_array_get(json_array_get(draft, link.array), link.other);
    if (type_of(space, link.array).depth != 2 || first == second || json_array_size(second) < 2 ||
        !json_equal(json_array_get(first, 1), json_array_get(second, 0)))
        return false;
    json_array_set(first, 1, json_array_get(second, 1));
    drop(space, draft, link.array, link.other);
    return true;
}

void shrink_by_joining(Shrinker *shrinker) {
    try_everywhere(shrinker, contract_edge, 2, MAX_ELEMENTS);
    try_everywhere(shrinker, splice_edges, MAX_PAIRED_ELEMENTS, MAX_PAIRED_ELEMENTS);
}

static bool holds_integers(const Space *space, size_t parameter, int axes) {
    return space->fields[parameter].kind == CELL_INTEGER && space->fields[parameter].axes == axes;
}

/* Drops a number, and adds it to or takes it from `total`. */
static bool absorb(const Space *space, json_t *draft, Link link, json_t *total, bool adding) {
    if (!total || !holds_integers(space, link.array, 1))
        return false;
    json_int_t number = json_integer_value(element_of(draft, link));
    json_int_t result;
    if (adding ? __builtin_add_overflow(json_integer_value(total), number, &result)
               : __builtin_sub_overflow(json_integer_value(total), number, &result))
        return false;
    json_integer_set(total, result);
    drop(space, draft, link.array, link.element);
    return true;
}

static bool take_from_parameter(const Space *space, json_t *draft, Link link) {
    return holds_integers(space, link.other, 0) &&
           absorb(space, draft, link, json_array_get(draft, link.other), false);
}

static bool add_to_parameter(const Space *space, json_t *draft, Link link) {
    return holds_integers(space, link.other, 0) &&
           absorb(space, draft, link, json_array_get(draft, link.other), true);
}

static bool add_to_next(const Space *space, json_t *draft, Link link) {
    json_t *next = json_array_get(json_array_get(draft, link.array), link.element + 1);
    return absorb(space, draft, link, next, true);
}

void shrink_by_compensating(Shrinker *shrinker) {
    size_t parameters = shrinker->space->signature.count;
    try_everywhere(shrinker, take_from_parameter, parameters, MAX_ELEMENTS);
    try_everywhere(shrinker, add_to_parameter, parameters, MAX_ELEMENTS);
    try_everywhere(shrinker, add_to_next, 1, MAX_ELEMENTS);
}

/* For what comes in twos: brackets, a round trip, a parity. */
static bool drop_pair(const Space *space, json_t *draft, Link link) {
    if (link.other >= link.element)
        return false;
    drop(space, draft, link.array, link.element);
    drop(space, draft, link.array, link.other);
    return true;
}

void shrink_in_pairs(Shrinker *shrinker) {
    for (size_t array = 0; array < shrinker->space->signature.count; array++) {
        size_t length = length_of(shrinker, array);
        for (size_t other = 0; length <= MAX_PAIRED_ELEMENTS && other < length; other++)
            try_on_elements(shrinker, drop_pair, (Link){array, 0, other});
    }
}
