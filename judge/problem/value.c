/* Giving parsed JSON the form of a type. */
#include "problem/value.h"

#include <math.h>
#include <string.h>

enum { EXCERPT = 60 };

static const char *const SCALAR_WORDS[SCALAR_COUNT] = {
    [SCALAR_INT] = "an int",      [SCALAR_LONG] = "a long",
    [SCALAR_DOUBLE] = "a double", [SCALAR_BOOL] = "a bool (true or false)",
    [SCALAR_STRING] = "a string",
};

static bool fits_int(json_int_t number) {
    return number >= INT32_MIN && number <= INT32_MAX;
}

/* Past 2^53 a real no longer tells neighbouring integers apart, so only a round one, such as 1e18,
 * can be taken for what was written. */
static bool is_exact_integer(double number) {
    if (number != floor(number) || fabs(number) >= 0x1p63)
        return false;
    return fabs(number) < 0x1p53 || (json_int_t)number % 10000 == 0;
}

static bool has_form(const json_t *raw, Type type) {
    if (type.depth > 0) {
        Type element = type_element(type);
        for (size_t i = 0, count = json_array_size(raw); i < count; i++)
            if (!has_form(json_array_get(raw, i), element))
                return false;
        return json_is_array(raw);
    }
    switch (type.scalar) {
    case SCALAR_INT:
        return json_is_integer(raw) && fits_int(json_integer_value(raw));
    case SCALAR_LONG:
        return json_is_integer(raw);
    case SCALAR_DOUBLE:
        return json_is_real(raw);
    case SCALAR_BOOL:
        return json_is_boolean(raw);
    case SCALAR_STRING:
        return json_is_string(raw) && strlen(json_string_value(raw)) == json_string_length(raw);
    }
    return false;
}

static const char *advice_for(const json_t *raw, Type type) {
    AUTO_JSON *unquoted =
        json_is_string(raw) ? json_loads(json_string_value(raw), JSON_DECODE_ANY, NULL) : NULL;
    if (unquoted && json_is_array(unquoted) == (type.depth > 0))
        return "; write it without quotes";
    if (type.depth == 0 && type.scalar == SCALAR_STRING && json_is_number(raw))
        return "; put it in double quotes";
    return "";
}

static json_t *refuse(const json_t *raw, Type type, Error *error) {
    AUTO_FREE char *found = json_excerpt(raw, EXCERPT);
    bool whole = json_is_number(raw) && json_number_value(raw) == floor(json_number_value(raw));
    if (type.depth > 0)
        fail_input(error, "expected an array (%s), found %s%s",
                   "expected an array (%s), found %s%s", type_name(type), found,
                   advice_for(raw, type));
    else if (type.scalar == SCALAR_INT && whole)
        fail_input(error, "%s is out of range for an int (%d to %d); use the type long",
                   "%s is out of range for an int (%d to %d); use the type long", found, INT32_MIN,
                   INT32_MAX);
    else if (type.scalar == SCALAR_LONG && whole)
        fail_input(error,
                   "%s is out of range for a long, or too large to be exact unless it is "
                   "written in plain digits",
                   "%s is out of range for a long, or too large to be exact unless it is "
                   "written in plain digits",
                   found);
    else if (type.scalar == SCALAR_STRING && json_is_string(raw))
        fail_input(error, "%s holds a NUL character, which a string may not",
                   "%s holds a NUL character, which a string may not", found);
    else
        fail_input(error, "expected %s, found %s%s", "expected %s, found %s%s",
                   SCALAR_WORDS[type.scalar], found, advice_for(raw, type));
    return NULL;
}

static json_t *convert_scalar(json_t *raw, Type type, Error *error) {
    if (type.scalar == SCALAR_DOUBLE && json_is_integer(raw))
        return json_real((double)json_integer_value(raw));
    if (json_is_real(raw) && is_exact_integer(json_real_value(raw))) {
        json_int_t number = (json_int_t)json_real_value(raw);
        if (type.scalar == SCALAR_LONG || (type.scalar == SCALAR_INT && fits_int(number)))
            return json_integer(number);
    }
    return refuse(raw, type, error);
}

/* Puts an index or a name before a message, which may itself begin with an index. */
static void locate(Error *error, const char *place) {
    AUTO_FREE char *message = xstrdup(error_message(error));
    fail_input(error, "%s%s%s", "%s%s%s", place, message[0] == '[' ? "" : ": ", message);
}

json_t *value_from_json(json_t *raw, Type type, Error *error) {
    if (has_form(raw, type))
        return json_incref(raw);
    if (type.depth == 0)
        return convert_scalar(raw, type, error);
    if (!json_is_array(raw))
        return refuse(raw, type, error);
    AUTO_JSON *array = json_array();
    for (size_t i = 0; i < json_array_size(raw); i++) {
        json_t *element = value_from_json(json_array_get(raw, i), type_element(type), error);
        if (!element) {
            AUTO_FREE char *index = xasprintf("[%zu]", i);
            locate(error, index);
            return NULL;
        }
        json_array_append_new(array, element);
    }
    return json_incref(array);
}

static bool check_names(const json_t *raw, const Signature *signature, Error *error) {
    const char *names[MAX_PARAMETERS + 1] = {0};
    for (size_t i = 0; i < signature->count; i++)
        names[i] = signature->parameters[i].name;
    if (!json_check_keys(raw, names, error))
        return false;
    for (size_t i = 0; i < signature->count; i++)
        if (!json_object_get(raw, names[i]))
            return fail_input(error, "the parameter \"%s\" is missing",
                              "the parameter \"%s\" is missing", names[i]);
    return true;
}

static bool check_count(const json_t *raw, const Signature *signature, Error *error) {
    if (json_is_array(raw) && json_array_size(raw) == signature->count)
        return true;
    AUTO_BUFFER names = {0};
    for (size_t i = 0; i < signature->count; i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", signature->parameters[i].name);
    if (!json_is_array(raw))
        return fail_input(error, "expected an object or an array with the parameters (%s)",
                          "expected an object or an array with the parameters (%s)",
                          buffer_text(&names));
    bool lone_array = signature->count == 1 && signature->parameters[0].type.depth > 0;
    return fail_input(error, "%zu value%s given, but solution takes %zu (%s)%s",
                      "%zu value%s given, but solution takes %zu (%s)%s", json_array_size(raw),
                      json_array_size(raw) == 1 ? "" : "s", signature->count, buffer_text(&names),
                      lone_array ? "; put them in another pair of [ ]" : "");
}

json_t *input_from_json(json_t *raw, const Signature *signature, Error *error) {
    bool named = json_is_object(raw);
    if (!(named ? check_names(raw, signature, error) : check_count(raw, signature, error)))
        return NULL;
    AUTO_JSON *input = json_array();
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        json_t *given = named ? json_object_get(raw, parameter->name) : json_array_get(raw, i);
        json_t *value = value_from_json(given, parameter->type, error);
        if (!value) {
            locate(error, parameter->name);
            return NULL;
        }
        json_array_append_new(input, value);
    }
    return json_incref(input);
}

json_t *input_to_object(const json_t *input, const Signature *signature) {
    json_t *object = json_object();
    for (size_t i = 0; i < signature->count; i++)
        json_object_set(object, signature->parameters[i].name, json_array_get(input, i));
    return object;
}

static uint64_t mix(uint64_t hash, uint64_t part) {
    hash = (hash ^ part) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29);
}

uint64_t value_hash(const json_t *value) {
    uint64_t hash = mix(0xCBF29CE484222325U, json_typeof(value));
    if (json_is_integer(value)) {
        hash = mix(hash, (uint64_t)json_integer_value(value));
    } else if (json_is_real(value)) {
        double number = json_real_value(value) + 0.0; /* -0.0 equals 0.0 */
        uint64_t bits;
        memcpy(&bits, &number, sizeof bits);
        hash = mix(hash, bits);
    } else if (json_is_string(value)) {
        for (const char *byte = json_string_value(value); *byte; byte++)
            hash = mix(hash, (unsigned char)*byte);
    }
    for (size_t i = 0, count = json_array_size(value); i < count; i++)
        hash = mix(hash, value_hash(json_array_get(value, i)));
    return mix(hash, hash >> 32);
}
