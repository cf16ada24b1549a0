#include "serve/api/fields.h"

#include <inttypes.h>

json_t *field_value(const json_t *body, const char *key) {
    json_t *value = json_object_get(body, key);
    return json_is_null(value) ? NULL : value;
}

bool field_fail_as_text(const char *key, Error *error) {
    return fail_input(error, "%s: expected text", "%s: 문자열이어야 합니다", key);
}

bool field_required_text(const json_t *body, const char *key, const char **text, Error *error) {
    *text = json_whole_text(json_object_get(body, key));
    return *text || field_fail_as_text(key, error);
}

bool field_text(const json_t *body, const char *key, const char **text, Error *error) {
    return !field_value(body, key) || field_required_text(body, key, text, error);
}

bool field_texts(const json_t *body, const char *key, List *texts, Error *error) {
    const json_t *value = field_value(body, key);
    size_t count = json_is_array(value) ? json_array_size(value) : value != NULL;
    for (size_t i = 0; i < count; i++) {
        const char *text = json_whole_text(json_is_array(value) ? json_array_get(value, i) : value);
        if (!text)
            return fail_input(error, "%s: expected an array of texts",
                              "%s: 문자열의 배열이어야 합니다", key);
        list_add(texts, text);
    }
    return true;
}

bool field_switch(const json_t *body, const char *key, bool *is_set, Error *error) {
    const json_t *value = field_value(body, key);
    if (value && !json_is_boolean(value))
        return fail_input(error, "%s: expected true or false", "%s: true나 false여야 합니다", key);
    *is_set = value ? json_is_true(value) : *is_set;
    return true;
}

bool field_required_integer(const json_t *body, const char *key, int64_t low, int64_t high,
                            int64_t *value, Error *error) {
    const json_t *given = json_object_get(body, key);
    *value = json_integer_value(given);
    return (json_is_integer(given) && *value >= low && *value <= high) ||
           fail_input(error, "%s: expected a whole number from %" PRId64 " to %" PRId64,
                      "%s: %" PRId64 " 이상 %" PRId64 " 이하의 정수여야 합니다", key, low, high);
}

bool field_integer(const json_t *body, const char *key, int64_t low, int64_t high, int64_t *value,
                   Error *error) {
    return !field_value(body, key) || field_required_integer(body, key, low, high, value, error);
}

char *field_as_typed(const json_t *body, const char *key) {
    const json_t *value = field_value(body, key);
    if (!value || json_whole_text(value))
        return xstrdup_or_null(json_whole_text(value));
    Buffer text = {0};
    json_write(&text, value);
    return buffer_take(&text);
}
