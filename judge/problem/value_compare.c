/* Whether an answer matches the expected one, and where it does not. */
#include "problem/value.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool matches(const json_t *expected, const json_t *actual, double tolerance);

size_t value_first_difference(const json_t *expected, const json_t *actual, double tolerance) {
    size_t expected_count = json_array_size(expected), actual_count = json_array_size(actual);
    size_t i = 0;
    while (i < expected_count && i < actual_count &&
           matches(json_array_get(expected, i), json_array_get(actual, i), tolerance))
        i++;
    return i;
}

static bool matches(const json_t *expected, const json_t *actual, double tolerance) {
    if (json_is_real(expected) && json_is_number(actual)) {
        double wanted = json_real_value(expected);
        return fabs(json_number_value(actual) - wanted) <= tolerance * fmax(1, fabs(wanted));
    }
    if (!json_is_array(expected) || !json_is_array(actual))
        return json_equal(expected, actual);
    size_t count = json_array_size(expected);
    return json_array_size(actual) == count &&
           value_first_difference(expected, actual, tolerance) == count;
}

#define THREE_WAY(a, b) (((a) > (b)) - ((a) < (b)))

static int order(const json_t *a, const json_t *b) {
    if (json_is_integer(a) && json_is_integer(b))
        return THREE_WAY(json_integer_value(a), json_integer_value(b));
    if (json_is_number(a) && json_is_number(b))
        return THREE_WAY(json_number_value(a), json_number_value(b));
    if (json_typeof(a) != json_typeof(b))
        return THREE_WAY(json_typeof(a), json_typeof(b));
    if (json_is_string(a))
        return strcmp(json_string_value(a), json_string_value(b));
    for (size_t i = 0; i < json_array_size(a) && i < json_array_size(b); i++) {
        int outcome = order(json_array_get(a, i), json_array_get(b, i));
        if (outcome != 0)
            return outcome;
    }
    return THREE_WAY(json_array_size(a), json_array_size(b));
}

static int order_indirect(const void *a, const void *b) {
    return order(*(const json_t *const *)a, *(const json_t *const *)b);
}

static const json_t **sorted_elements(const json_t *array) {
    size_t count = json_array_size(array);
    const json_t **elements = xcalloc(count + 1, sizeof(const json_t *));
    for (size_t i = 0; i < count; i++)
        elements[i] = json_array_get(array, i);
    qsort(elements, count, sizeof(const json_t *), order_indirect);
    return elements;
}

/* Rows of doubles whose first numbers are equal within the tolerance may be sorted differently in
 * the two arrays, so the search for a match must go on past such a row. */
static bool may_sort_either_way(const json_t *expected, const json_t *actual, double tolerance) {
    const json_t *first = json_array_get(expected, 0);
    return json_is_real(first) && matches(first, json_array_get(actual, 0), tolerance);
}

UnpairedElement value_find_unpaired(const json_t *expected, const json_t *actual,
                                    double tolerance) {
    AUTO_FREE const json_t **wanted = sorted_elements(expected);
    AUTO_FREE const json_t **given = sorted_elements(actual);
    for (size_t i = 0; wanted[i]; i++) {
        size_t j = i;
        while (given[j] && !matches(wanted[i], given[j], tolerance) &&
               may_sort_either_way(wanted[i], given[j], tolerance))
            j++;
        if (!given[j] || !matches(wanted[i], given[j], tolerance)) {
            bool extra = given[i] && order(given[i], wanted[i]) < 0;
            return (UnpairedElement){extra ? given[i] : wanted[i], extra};
        }
        memmove(&given[i + 1], &given[i], (j - i) * sizeof(const json_t *));
    }
    return (UnpairedElement){0};
}

bool value_matches(const json_t *expected, const json_t *actual, Comparison comparison) {
    if (!comparison.unordered || !json_is_array(expected) || !json_is_array(actual))
        return matches(expected, actual, comparison.tolerance);
    return json_array_size(expected) == json_array_size(actual) &&
           !value_find_unpaired(expected, actual, comparison.tolerance).element;
}
