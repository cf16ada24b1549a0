#include "workflow/grade/config_words.h"

#include <string.h>

bool config_read_word(const json_t *value, List *words) {
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    text += strspn(text, " ");
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == ' ')
        size--;
    if (json_is_integer(value))
        list_addf(words, "%lld", (long long)json_integer_value(value));
    else if (size > 0)
        list_addf(words, "%.*s", (int)size, text);
    return json_is_integer(value) || size > 0;
}

bool config_read_words(const json_t *object, const char *key, List *words, Error *error) {
    const json_t *value = json_object_get(object, key);
    if (value == NULL || config_read_word(value, words))
        return true;
    if (!json_is_array(value))
        return fail_input(error, "\"%s\" must be an array of strings",
                          "\"%s\" 값은 문자열 배열이어야 합니다", key);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!config_read_word(json_array_get(value, i), words))
            return fail_input(error, "\"%s\"[%zu] must be a string that is not empty",
                              "\"%s\"[%zu] 값은 비어 있지 않은 문자열이어야 합니다", key, i);
    return true;
}
