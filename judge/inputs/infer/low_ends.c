#include "inputs/infer/steps.h"

#include <math.h>

/* 1, unless an example goes below that. A negative example opens as much room as lies above 0. */
static void close_interval(json_t *interval, const json_t *nodes, bool of_lengths) {
    if (!json_is_null(json_array_get(interval, 0)))
        return;
    const json_t *high = json_array_get(interval, 1);
    double least = json_is_real(high) ? 0 : 1;
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *node = json_array_get(nodes, i);
        least = fmin(least, of_lengths ? (double)json_array_size(node) : json_number_value(node));
    }
    if (least < 0)
        least = fmin(least, -fabs(json_number_value(high)));
    json_array_set_new(interval, 0, json_integer((json_int_t)floor(least)));
}

/* Every `step`th element of the arrays, from `first`. */
static json_t *elements_of(const json_t *arrays, size_t first, size_t step) {
    json_t *elements = json_array();
    for (size_t i = 0; i < json_array_size(arrays); i++) {
        const json_t *array = json_array_get(arrays, i);
        for (size_t at = first; at < json_array_size(array); at += step)
            json_array_append(elements, json_array_get(array, at));
    }
    return elements;
}

static void close_rule(json_t *rule, const json_t *nodes);

static void close_in_turn(json_t *rules, const json_t *arrays) {
    for (size_t i = 0; i < json_array_size(rules); i++) {
        AUTO_JSON *elements = elements_of(arrays, i, json_array_size(rules));
        close_rule(json_array_get(rules, i), elements);
    }
}

static void close_rule(json_t *rule, const json_t *nodes) {
    json_t *length = json_object_get(rule, "length"), *items = json_object_get(rule, "items");
    close_interval(json_object_get(rule, "range"), nodes, false);
    close_interval(json_is_object(length) ? json_object_get(length, "range") : length, nodes, true);
    close_in_turn(json_object_get(rule, "columns"), nodes);
    close_in_turn(json_object_get(rule, "alternating"), nodes);
    if (items) {
        AUTO_JSON *elements = elements_of(nodes, 0, 1);
        close_rule(items, elements);
    }
}

void infer_low_ends(json_t *edit, const json_t *trees) {
    close_in_turn(json_object_get(edit, "parameters"), trees);
}
