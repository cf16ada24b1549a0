#include "inputs/input_tree.h"

#include "base/text.h"

#include <string.h>

static const char SIMPLE_LETTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
enum { SIMPLE_LETTER_COUNT = sizeof SIMPLE_LETTERS - 1 };

int64_t letter_from_code_point(uint32_t code_point) {
    const char *simple =
        code_point < 0x80 ? memchr(SIMPLE_LETTERS, (int)code_point, SIMPLE_LETTER_COUNT) : NULL;
    return simple ? simple - SIMPLE_LETTERS : SIMPLE_LETTER_COUNT + (int64_t)code_point;
}

uint32_t letter_to_code_point(int64_t letter) {
    if (letter < SIMPLE_LETTER_COUNT)
        return (uint32_t)SIMPLE_LETTERS[letter];
    return (uint32_t)(letter - SIMPLE_LETTER_COUNT);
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

json_t *input_to_tree(const json_t *input) {
    if (json_is_string(input))
        return spell_out(input);
    if (json_is_boolean(input))
        return json_integer(json_is_true(input));
    if (!json_is_array(input))
        return json_deep_copy(input);
    json_t *tree = json_array();
    for (size_t i = 0; i < json_array_size(input); i++)
        json_array_append_new(tree, input_to_tree(json_array_get(input, i)));
    return tree;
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

json_t *input_from_tree(const json_t *tree, const Signature *signature) {
    json_t *input = json_array();
    for (size_t i = 0; i < signature->count; i++)
        json_array_append_new(input,
                              to_value(json_array_get(tree, i), signature->parameters[i].type));
    return input;
}

static void collect(json_t *node, int level, json_t *found) {
    if (level == 0)
        json_array_append(found, node);
    for (size_t i = 0; level > 0 && i < json_array_size(node); i++)
        collect(json_array_get(node, i), level - 1, found);
}

json_t *input_tree_nodes(const json_t *tree, size_t parameter, int level) {
    json_t *found = json_array();
    collect(json_array_get(tree, parameter), level, found);
    return found;
}
