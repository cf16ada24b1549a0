/* Whether an answer matches the expected one, and where it does not. */
#include "problem/row_matching.h"
#include "problem/value.h"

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
    if (json_is_real(expected) && json_is_number(actual))
        return is_within_tolerance(json_real_value(expected), json_number_value(actual), tolerance);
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

/* Only rows of one length can match, so those are kept together. */
static int order_by_length_first(const json_t *a, const json_t *b) {
    int outcome = THREE_WAY(json_array_size(a), json_array_size(b));
    return outcome != 0 ? outcome : order(a, b);
}

static int order_indirect(const void *a, const void *b) {
    return order_by_length_first(*(const json_t *const *)a, *(const json_t *const *)b);
}

static const json_t **sorted_elements(const json_t *array) {
    size_t count = json_array_size(array);
    const json_t **elements = xcalloc(count + 1, sizeof(const json_t *));
    for (size_t i = 0; i < count; i++)
        elements[i] = json_array_get(array, i);
    qsort(elements, count, sizeof(const json_t *), order_indirect);
    return elements;
}

/* Sorted elements that are all scalars, or all rows of one length. */
typedef struct ElementRun {
    const json_t **items;
    size_t count;
} ElementRun;

typedef struct Pairing {
    ElementRun expected, actual;
    size_t *partners; /* for each actual element, the index of its expected one or NO_ROW */
} Pairing;

static bool *paired_expected(const Pairing *pairing) {
    bool *paired = xcalloc(pairing->expected.count + 1, sizeof *paired);
    for (size_t j = 0; j < pairing->actual.count; j++)
        if (pairing->partners[j] != NO_ROW)
            paired[pairing->partners[j]] = true;
    return paired;
}

/* Walks both sides in step, and pairs the unpaired elements that meet and match. Returns how many
 * pairs that made. */
static size_t pair_in_step(Pairing *pairing, double tolerance) {
    AUTO_FREE bool *paired = paired_expected(pairing);
    size_t made = 0;
    for (size_t i = 0, j = 0; i < pairing->expected.count && j < pairing->actual.count;) {
        const json_t *wanted = pairing->expected.items[i], *given = pairing->actual.items[j];
        bool both_unpaired = !paired[i] && pairing->partners[j] == NO_ROW;
        if (both_unpaired && matches(wanted, given, tolerance)) {
            pairing->partners[j++] = i++;
            made++;
        } else if (both_unpaired ? order(wanted, given) < 0 : paired[i]) {
            i++;
        } else {
            j++;
        }
    }
    return made;
}

/* A scalar counts as a row of one. */
static const json_t *cell_of(const json_t *element, size_t column) {
    return json_is_array(element) ? json_array_get(element, column) : element;
}

static double *numbers_of(ElementRun run, size_t width) {
    double *numbers = xcalloc(run.count * width, sizeof *numbers);
    for (size_t i = 0; i < run.count * width; i++)
        numbers[i] = json_number_value(cell_of(run.items[i / width], i % width));
    return numbers;
}

/* Equal elements are paired first, so that none of them is ever reported as missing. That is all
 * there is to do, except for doubles. */
static void pair_all(Pairing *pairing, double tolerance) {
    ElementRun expected = pairing->expected, actual = pairing->actual;
    size_t left = expected.count < actual.count ? expected.count : actual.count;
    left -= pair_in_step(pairing, 0);
    if (left == 0 || !json_is_real(cell_of(expected.items[0], 0)) ||
        pair_in_step(pairing, tolerance) == left)
        return;
    size_t width = json_is_array(expected.items[0]) ? json_array_size(expected.items[0]) : 1;
    AUTO_FREE double *wanted = numbers_of(expected, width);
    AUTO_FREE double *given = numbers_of(actual, width);
    rows_match((RowTable){wanted, expected.count, width}, (RowTable){given, actual.count, width},
               tolerance, pairing->partners);
}

static void keep_least(UnpairedElement *least, const json_t *element, bool extra) {
    if (!least->element || order(element, least->element) < 0)
        *least = (UnpairedElement){element, extra};
}

static void find_unpaired(ElementRun expected, ElementRun actual, double tolerance,
                          UnpairedElement *least) {
    AUTO_FREE size_t *partners = xcalloc(actual.count + 1, sizeof *partners);
    for (size_t j = 0; j < actual.count; j++)
        partners[j] = NO_ROW;
    Pairing pairing = {expected, actual, partners};
    pair_all(&pairing, tolerance);
    AUTO_FREE bool *paired = paired_expected(&pairing);
    for (size_t i = 0; i < expected.count; i++)
        if (!paired[i])
            keep_least(least, expected.items[i], false);
    for (size_t j = 0; j < actual.count; j++)
        if (partners[j] == NO_ROW)
            keep_least(least, actual.items[j], true);
}

/* Moves `rest`, which ends in NULL, past its leading elements of this length. */
static ElementRun take_run(const json_t ***rest, size_t length) {
    ElementRun run = {*rest, 0};
    while (run.items[run.count] && json_array_size(run.items[run.count]) == length)
        run.count++;
    *rest += run.count;
    return run;
}

UnpairedElement value_find_unpaired(const json_t *expected, const json_t *actual,
                                    double tolerance) {
    AUTO_FREE const json_t **all_wanted = sorted_elements(expected);
    AUTO_FREE const json_t **all_given = sorted_elements(actual);
    UnpairedElement least = {0};
    for (const json_t **wanted = all_wanted, **given = all_given; *wanted || *given;) {
        bool wanted_next = !*given || (*wanted && order_by_length_first(*wanted, *given) < 0);
        size_t length = json_array_size(wanted_next ? *wanted : *given);
        find_unpaired(take_run(&wanted, length), take_run(&given, length), tolerance, &least);
    }
    return least;
}

bool value_matches(const json_t *expected, const json_t *actual, Comparison comparison) {
    if (!comparison.unordered || !json_is_array(expected) || !json_is_array(actual))
        return matches(expected, actual, comparison.tolerance);
    return json_array_size(expected) == json_array_size(actual) &&
           !value_find_unpaired(expected, actual, comparison.tolerance).element;
}
