/* Whether an answer matches the expected one, and where it does not. */
#include "problem/value.h"

#include "base/locale.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { EXCERPT = 60 };

static bool matches(const json_t *expected, const json_t *actual, double tolerance);

/* The first index at which two arrays differ, or the length of the shorter. */
static size_t first_difference(const json_t *expected, const json_t *actual, double tolerance) {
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
           first_difference(expected, actual, tolerance) == count;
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

/* Rows of doubles whose first numbers are within the tolerance may have sorted either way round. */
static bool sorts_alongside(const json_t *expected, const json_t *actual, double tolerance) {
    const json_t *first = json_array_get(expected, 0);
    return json_is_real(first) && matches(first, json_array_get(actual, 0), tolerance);
}

typedef struct Unpaired {
    const json_t *element; /* NULL when every element has a partner */
    bool extra;            /* it is the answer's, not the expected one's */
} Unpaired;

/* For two arrays of one length. */
static Unpaired find_unpaired(const json_t *expected, const json_t *actual, double tolerance) {
    AUTO_FREE const json_t **wanted = sorted_elements(expected);
    AUTO_FREE const json_t **given = sorted_elements(actual);
    for (size_t i = 0; wanted[i]; i++) {
        size_t j = i;
        while (given[j] && !matches(wanted[i], given[j], tolerance) &&
               sorts_alongside(wanted[i], given[j], tolerance))
            j++;
        if (!given[j] || !matches(wanted[i], given[j], tolerance)) {
            bool extra = given[i] && order(given[i], wanted[i]) < 0;
            return (Unpaired){extra ? given[i] : wanted[i], extra};
        }
        memmove(&given[i + 1], &given[i], (j - i) * sizeof(const json_t *));
    }
    return (Unpaired){0};
}

static bool ignores_order(const json_t *expected, const json_t *actual, Comparison comparison) {
    return comparison.unordered && json_is_array(expected) && json_is_array(actual);
}

bool value_matches(const json_t *expected, const json_t *actual, Comparison comparison) {
    if (!ignores_order(expected, actual, comparison))
        return matches(expected, actual, comparison.tolerance);
    return json_array_size(expected) == json_array_size(actual) &&
           !find_unpaired(expected, actual, comparison.tolerance).element;
}

static void describe_lengths(Buffer *out, const json_t *expected, const json_t *actual) {
    size_t wanted = json_array_size(expected), given = json_array_size(actual);
    if (given == 1)
        buffer_printf(out, TR("1 element, expected %zu", "원소가 1개입니다 (기댓값 %zu개)"),
                      wanted);
    else
        buffer_printf(out, TR("%zu elements, expected %zu", "원소가 %zu개입니다 (기댓값 %zu개)"),
                      given, wanted);
}

static void describe_unordered(Buffer *out, const json_t *expected, const json_t *actual,
                               double tolerance) {
    if (json_array_size(expected) != json_array_size(actual)) {
        describe_lengths(out, expected, actual);
        return;
    }
    Unpaired unpaired = find_unpaired(expected, actual, tolerance);
    if (!unpaired.element)
        return;
    AUTO_FREE char *element = json_excerpt(unpaired.element, EXCERPT);
    if (unpaired.extra)
        buffer_printf(out, TR("one %s too many, in any order", "%s이(가) 더 있습니다 (순서 무관)"),
                      element);
    else
        buffer_printf(out, TR("one %s is missing, in any order", "%s이(가) 빠졌습니다 (순서 무관)"),
                      element);
}

/* The character at `at`, in quotes. The caller frees it. */
static char *quote_character(const json_t *string, size_t at) {
    size_t end = at;
    text_next(json_string_value(string), json_string_length(string), &end);
    AUTO_JSON *character = json_text(json_string_value(string) + at, end - at);
    return json_excerpt(character, EXCERPT);
}

static void describe_strings(Buffer *out, const json_t *expected, const json_t *actual) {
    const char *wanted = json_string_value(expected), *given = json_string_value(actual);
    size_t wanted_size = json_string_length(expected), given_size = json_string_length(actual);
    size_t at = 0;
    while (at < wanted_size && at < given_size && wanted[at] == given[at])
        at++;
    if (at == wanted_size || at == given_size) {
        buffer_printf(out, TR("length %zu, expected %zu", "길이가 %zu입니다 (기댓값 %zu)"),
                      text_length(given, given_size), text_length(wanted, wanted_size));
        return;
    }
    while (at > 0 && (wanted[at] & 0xC0) == 0x80)
        at--;
    AUTO_FREE char *wanted_character = quote_character(expected, at);
    AUTO_FREE char *given_character = quote_character(actual, at);
    buffer_printf(out,
                  TR("the character at index %zu is %s, expected %s",
                     "인덱스 %zu의 문자가 %s입니다 (기댓값 %s)"),
                  text_length(wanted, at), given_character, wanted_character);
}

static bool both_arrays(const json_t *a, const json_t *b) {
    return json_is_array(a) && json_is_array(b);
}

void value_describe_difference(Buffer *out, const json_t *expected, const json_t *actual,
                               Comparison comparison) {
    if (ignores_order(expected, actual, comparison)) {
        describe_unordered(out, expected, actual, comparison.tolerance);
        return;
    }
    size_t start = out->size;
    while (both_arrays(expected, actual) && json_array_size(expected) == json_array_size(actual)) {
        size_t index = first_difference(expected, actual, comparison.tolerance);
        if (index == json_array_size(expected))
            return;
        buffer_printf(out, "[%zu]", index);
        expected = json_array_get(expected, index);
        actual = json_array_get(actual, index);
    }
    bool nested = out->size > start;
    bool strings = json_is_string(expected) && json_is_string(actual);
    if (both_arrays(expected, actual)) {
        buffer_puts(out, nested ? TR(" has ", "의 ") : "");
        describe_lengths(out, expected, actual);
    } else if (strings && (!nested || json_string_length(expected) > EXCERPT / 2)) {
        buffer_puts(out, nested ? ": " : "");
        describe_strings(out, expected, actual);
    } else if (nested) {
        AUTO_FREE char *wanted = json_excerpt(expected, EXCERPT);
        AUTO_FREE char *given = json_excerpt(actual, EXCERPT);
        buffer_printf(out, TR(" is %s, expected %s", "의 값이 %s입니다 (기댓값 %s)"), given,
                      wanted);
    }
}
