#include "problem/signature_json.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

/* What other languages call our types. */
static const struct {
    const char *word, *scalar;
} SYNONYMS[] = {{"float", "double"}, {"number", "int"}, {"char", "string"}, {"int64", "long"}};

static const char *nearest_scalar(const char *word) {
    const char *names[SCALAR_COUNT];
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++)
        if (strcasecmp(word, SYNONYMS[i].word) == 0)
            return SYNONYMS[i].scalar;
    for (int scalar = 0; scalar < SCALAR_COUNT; scalar++)
        names[scalar] = type_name((Type){(Scalar)scalar, 0});
    return text_nearest(word, names, SCALAR_COUNT);
}

static bool read_type(const json_t *raw, Type *type, Error *error) {
    static const char ALL[] = "int, long, double, bool and string, each also with [] or [][]";
    const char *name = json_string_value(raw);
    if (!name)
        return fail_input(error, "%s; the types are %s", "%s; the types are %s",
                          raw ? "expected a type's name in quotes" : "this key is missing", ALL);
    if (type_parse(name, type))
        return true;
    const char *brackets = name + strcspn(name, "[");
    AUTO_FREE char *word = xstrndup(name, (size_t)(brackets - name));
    const char *nearest = nearest_scalar(word);
    AUTO_FREE char *guess = xasprintf("%s%s", nearest ? nearest : "", brackets);
    if (type_parse(guess, type))
        return fail_input(error, "unknown type \"%.100s\"; did you mean \"%s\"?",
                          "unknown type \"%.100s\"; did you mean \"%s\"?", name, guess);
    return fail_input(error, "unknown type \"%.100s\"; the types are %s",
                      "unknown type \"%.100s\"; the types are %s", name, ALL);
}

static bool is_letter(int32_t c) {
    bool hangul = c >= 0xAC00 && c <= 0xD7A3;
    return hangul || c == '_' || (c > 0 && c < 0x80 && isalpha(c));
}

/* Names go into starter files, so each must be one in every language. */
static bool is_identifier(const char *name, size_t size) {
    for (size_t at = 0; at < size;) {
        bool first = at == 0;
        int32_t c = text_next(name, size, &at);
        if (!is_letter(c) && (first || c < '0' || c > '9'))
            return false;
    }
    return size > 0;
}

static bool read_parameter(const json_t *raw, Signature *signature, Error *error) {
    static const char *const KEYS[] = {"name",     "type",   "range", "length",
                                       "alphabet", "unique", "items", NULL};
    if (!json_check_keys(raw, KEYS, error))
        return false;
    const json_t *given = json_object_get(raw, "name");
    const char *name = json_string_value(given);
    if (!name)
        return fail_input(error, "expected an object such as {\"name\": \"n\", \"type\": \"int\"}",
                          "expected an object such as {\"name\": \"n\", \"type\": \"int\"}");
    if (!is_identifier(name, json_string_length(given)))
        return fail_input(error, "\"%.100s\" cannot name a parameter; use letters, digits and _",
                          "\"%.100s\" cannot name a parameter; use letters, digits and _", name);
    for (size_t i = 0; i < signature->count; i++)
        if (strcmp(signature->parameters[i].name, name) == 0)
            return fail_input(error, "an earlier parameter is also called \"%s\"",
                              "an earlier parameter is also called \"%s\"", name);
    Type type = {0};
    if (!read_type(json_object_get(raw, "type"), &type, error))
        return fail_at(error, "type");
    return signature_add(signature, name, type) ||
           fail_input(error, "the name is too long", "the name is too long");
}

bool signature_read(const json_t *manifest, Signature *signature, Error *error) {
    const json_t *parameters = json_object_get(manifest, "parameters");
    if (!json_is_array(parameters))
        return fail_input(error,
                          "parameters: %sexpected [{\"name\": \"n\", \"type\": \"int\"}, ...]",
                          "parameters: %sexpected [{\"name\": \"n\", \"type\": \"int\"}, ...]",
                          parameters ? "" : "this key is missing; ");
    if (json_array_size(parameters) > MAX_PARAMETERS)
        return fail_input(error, "parameters: there may be at most %d",
                          "parameters: there may be at most %d", MAX_PARAMETERS);
    for (size_t i = 0; i < json_array_size(parameters); i++)
        if (!read_parameter(json_array_get(parameters, i), signature, error))
            return fail_at(error, "parameters[%zu]", i);
    if (!read_type(json_object_get(manifest, "returns"), &signature->returns, error))
        return fail_at(error, "returns");
    return true;
}

void signature_write(const Signature *signature, json_t *object) {
    json_t *parameters = json_array();
    for (size_t i = 0; i < signature->count; i++)
        json_array_append_new(parameters,
                              json_pack("{ss ss}", "name", signature->parameters[i].name, "type",
                                        type_name(signature->parameters[i].type)));
    json_object_set_new(object, "parameters", parameters);
    json_object_set_new(object, "returns", json_string(type_name(signature->returns)));
}
