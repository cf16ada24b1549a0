#include "inputs/node.h"

#include "problem/value.h"

#include <inttypes.h>
#include <math.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

enum { MAX_DECIMALS = 9 };

size_t node_weight(const json_t *node) {
    size_t weight = 1 + json_string_length(node);
    for (size_t i = 0; i < json_array_size(node); i++)
        weight += node_weight(json_array_get(node, i));
    return weight;
}

size_t node_set_index(json_t *set, const json_t *node) {
    char key[17];
    snprintf(key, sizeof key, "%" PRIx64, value_hash(node));
    size_t count = json_object_size(set);
    const json_t *number = json_object_get(set, key);
    if (number)
        return (size_t)json_integer_value(number);
    json_object_set_new_nocheck(set, key, json_integer((json_int_t)count));
    return count;
}

bool node_set_add(json_t *set, const json_t *node) {
    size_t count = json_object_size(set);
    return node_set_index(set, node) == count;
}

static int decimals_of(double real) {
    int decimals = 0;
    double scale = 1;
    for (; decimals < MAX_DECIMALS && round(real * scale) / scale != real; decimals++)
        scale *= 10;
    return decimals;
}

/* A long double holds both a double and a 64-bit integer exactly. */
static long double value_of(const json_t *cell) {
    return json_is_real(cell) ? json_real_value(cell) : (long double)json_integer_value(cell);
}

static int compare_cell_values(const json_t *a, const json_t *b) {
    return COMPARE(value_of(a), value_of(b));
}

static int compare_cell_simplicity(const json_t *a, const json_t *b) {
    int order = COMPARE(decimals_of(json_real_value(a)), decimals_of(json_real_value(b)));
    if (order == 0)
        order = COMPARE(fabsl(value_of(a)), fabsl(value_of(b)));
    return order ? order : compare_cell_values(b, a); /* positive before negative */
}

static int compare_trees(const json_t *a, const json_t *b,
                         int (*compare_cells)(const json_t *, const json_t *)) {
    if (!json_is_array(a))
        return compare_cells(a, b);
    for (size_t i = 0; i < json_array_size(a) && i < json_array_size(b); i++) {
        int order = compare_trees(json_array_get(a, i), json_array_get(b, i), compare_cells);
        if (order != 0)
            return order;
    }
    return COMPARE(json_array_size(a), json_array_size(b));
}

int node_compare_simplicity(const json_t *a, const json_t *b) {
    size_t weight_a = node_weight(a);
    size_t weight_b = node_weight(b);
    if (weight_a != weight_b)
        return COMPARE(weight_a, weight_b);
    return compare_trees(a, b, compare_cell_simplicity);
}

void node_copy_cell(json_t *to, const json_t *from) {
    if (json_is_real(to))
        json_real_set(to, json_number_value(from));
    else
        json_integer_set(to, json_integer_value(from));
}

void node_assign(json_t *to, const json_t *from) {
    if (!json_is_array(to)) {
        node_copy_cell(to, from);
        return;
    }
    AUTO_JSON *copy = json_deep_copy(from);
    json_array_clear(to);
    json_array_extend(to, copy);
}

void node_swap(json_t *array, size_t first, size_t second) {
    json_t *held = json_incref(json_array_get(array, first));
    json_array_set(array, first, json_array_get(array, second));
    json_array_set_new(array, second, held);
}

void node_reverse(json_t *array) {
    size_t count = json_array_size(array);
    for (size_t i = 0; i < count / 2; i++)
        node_swap(array, i, count - 1 - i);
}

static int compare_for_sorting(const void *a, const void *b) {
    return compare_trees(*(json_t *const *)a, *(json_t *const *)b, compare_cell_values);
}

void node_sort(json_t *array) {
    size_t count = json_array_size(array);
    AUTO_FREE json_t **elements = xcalloc(count + 1, sizeof(json_t *));
    for (size_t i = 0; i < count; i++)
        elements[i] = json_incref(json_array_get(array, i));
    qsort(elements, count, sizeof(json_t *), compare_for_sorting);
    for (size_t i = 0; i < count; i++)
        json_array_set_new(array, i, elements[i]);
}

void node_remove(json_t *array, size_t start, size_t count) {
    size_t kept = start;
    for (size_t i = start + count; i < json_array_size(array); i++)
        json_array_set(array, kept++, json_array_get(array, i));
    while (json_array_size(array) > kept)
        json_array_remove(array, json_array_size(array) - 1);
}

void node_remove_repeats(json_t *array) {
    AUTO_JSON *seen = json_object();
    size_t kept = 0;
    for (size_t i = 0; i < json_array_size(array); i++)
        if (node_set_add(seen, json_array_get(array, i)))
            json_array_set(array, kept++, json_array_get(array, i));
    node_remove(array, kept, json_array_size(array));
}
