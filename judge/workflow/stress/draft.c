#include "workflow/stress/draft.h"

#include "base/text.h"

#include <string.h>

static const char PLAIN_LETTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
enum { PLAIN_LETTER_COUNT = sizeof PLAIN_LETTERS - 1 };

int64_t letter_from_code_point(uint32_t code_point) {
    const char *plain =
        code_point < 0x80 ? memchr(PLAIN_LETTERS, (int)code_point, PLAIN_LETTER_COUNT) : NULL;
    return plain ? plain - PLAIN_LETTERS : PLAIN_LETTER_COUNT + (int64_t)code_point;
}

uint32_t letter_to_code_point(int64_t letter) {
    if (letter < PLAIN_LETTER_COUNT)
        return (uint32_t)PLAIN_LETTERS[letter];
    return (uint32_t)(letter - PLAIN_LETTER_COUNT);
}

static json_t *spell_out(const json_t *string) {
    json_t *letters = json_array();
    size_t size = json_string_length(string);
    for (size_t at = 0; at < size;) {
        int32_t code_point = text_next(json_string_value(string), size, &at);
        json_array_append_new(letters, json_integer(letter_from_code_point(code_point)));
    }
    return letters;
}

json_t *draft_from_input(const json_t *input) {
    if (json_is_string(input))
        return spell_out(input);
    if (json_is_boolean(input))
        return json_integer(json_is_true(input));
    if (!json_is_array(input))
        return json_deep_copy(input);
    json_t *draft = json_array();
    for (size_t i = 0; i < json_array_size(input); i++)
        json_array_append_new(draft, draft_from_input(json_array_get(input, i)));
    return draft;
}

static json_t *join_letters(const json_t *letters) {
    AUTO_BUFFER text = {0};
    for (size_t i = 0; i < json_array_size(letters); i++)
        text_put(&text, letter_to_code_point(json_integer_value(json_array_get(letters, i))));
    return json_stringn_nocheck(buffer_text(&text), text.size);
}

static json_t *to_value(const json_t *node, Type type) {
    if (type.depth > 0) {
        json_t *array = json_array();
        for (size_t i = 0; i < json_array_size(node); i++)
            json_array_append_new(array, to_value(json_array_get(node, i), type_element(type)));
        return array;
    }
    if (type.scalar == SCALAR_STRING)
        return join_letters(node);
    if (type.scalar == SCALAR_BOOL)
        return json_boolean(json_integer_value(node));
    return json_deep_copy(node);
}

json_t *draft_to_input(const json_t *draft, const Signature *signature) {
    json_t *input = json_array();
    for (size_t i = 0; i < signature->count; i++)
        json_array_append_new(input,
                              to_value(json_array_get(draft, i), signature->parameters[i].type));
    return input;
}

json_t *draft_nodes(const json_t *draft, size_t parameter, int level) {
    return node_descendants(json_array_get(draft, parameter), level);
}
