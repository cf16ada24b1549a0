#include "result/difference.h"

#include "base/text.h"
#include "result/reason.h"

enum { EXCERPT_BYTES = 60 };

/* A new string: the value as JSON, cut when it is long. */
static json_t *quote(const json_t *value) {
    AUTO_FREE char *text = json_excerpt(value, EXCERPT_BYTES);
    return json_text_or_null(text);
}

static json_t *quote_character(const json_t *string, size_t at) {
    size_t end = at;
    text_next(json_string_value(string), json_string_length(string), &end);
    AUTO_JSON *character = json_text(json_string_value(string) + at, end - at);
    return quote(character);
}

static json_t *other_size(ReasonCode code, size_t expected, size_t actual) {
    return reason_new(code, "{sI sI}", "actual", (json_int_t)actual, "expected",
                      (json_int_t)expected);
}

static json_t *string_difference(const json_t *expected, const json_t *actual) {
    const char *wanted = json_string_value(expected), *given = json_string_value(actual);
    size_t wanted_size = json_string_length(expected), given_size = json_string_length(actual);
    size_t at = 0;
    while (at < wanted_size && at < given_size && wanted[at] == given[at])
        at++;
    if (at == wanted_size || at == given_size)
        return other_size(REASON_WRONG_STRING_LENGTH, text_length(wanted, wanted_size),
                          text_length(given, given_size));
    at = text_character_start(wanted, at);
    return reason_new(REASON_WRONG_CHARACTER, "{sI so so}", "index",
                      (json_int_t)text_length(wanted, at), "actual", quote_character(actual, at),
                      "expected", quote_character(expected, at));
}

static bool are_arrays_of_one_size(const json_t *a, const json_t *b) {
    return json_is_array(a) && json_is_array(b) && json_array_size(a) == json_array_size(b);
}

/* Short strings inside an array are quoted whole, which is easier to read than an index. */
static json_t *innermost_difference(const json_t *expected, const json_t *actual, bool nested) {
    if (json_is_array(expected) && json_is_array(actual))
        return other_size(REASON_WRONG_ELEMENT_COUNT, json_array_size(expected),
                          json_array_size(actual));
    if (json_is_string(expected) && json_is_string(actual) &&
        (!nested || json_string_length(expected) > EXCERPT_BYTES / 2))
        return string_difference(expected, actual);
    return reason_new(REASON_WRONG_VALUE, "{so so}", "actual", quote(actual), "expected",
                      quote(expected));
}

json_t *reason_of_difference(const json_t *expected, const json_t *actual, Comparison comparison) {
    if (comparison.unordered && are_arrays_of_one_size(expected, actual)) {
        UnpairedElement unpaired = value_find_unpaired(expected, actual, comparison.tolerance);
        return reason_new(unpaired.extra ? REASON_EXTRA_ELEMENT : REASON_MISSING_ELEMENT, "{so}",
                          "element", quote(unpaired.element));
    }
    AUTO_BUFFER at = {0};
    while (are_arrays_of_one_size(expected, actual)) {
        size_t index = value_first_difference(expected, actual, comparison.tolerance);
        buffer_printf(&at, "[%zu]", index);
        expected = json_array_get(expected, index);
        actual = json_array_get(actual, index);
    }
    json_t *reason = innermost_difference(expected, actual, at.size > 0);
    reason_set_text(reason, "at", buffer_text(&at));
    return reason;
}
