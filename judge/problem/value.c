/* Checking parsed JSON against a type, and converting its numbers to that type. */
#include "problem/value.h"

#include <math.h>
#include <string.h>

enum { EXCERPT_BYTES = 60 };

static const Translation EXPECTED_SCALAR[SCALAR_COUNT] = {
    [SCALAR_INT] = {"expected an int", "int 값이어야 합니다"},
    [SCALAR_LONG] = {"expected a long", "long 값이어야 합니다"},
    [SCALAR_DOUBLE] = {"expected a double", "double 값이어야 합니다"},
    [SCALAR_BOOL] = {"expected a bool (true or false)", "bool 값(true 또는 false)이어야 합니다"},
    [SCALAR_STRING] = {"expected a string", "문자열이어야 합니다"},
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

bool value_read_integer(const json_t *raw, int64_t low, int64_t high, int64_t *number) {
    if (json_is_integer(raw))
        *number = json_integer_value(raw);
    else if (json_is_real(raw) && is_exact_integer(json_real_value(raw)))
        *number = (int64_t)json_real_value(raw);
    else
        return false;
    return *number >= low && *number <= high;
}

/* Whether the value needs no converting. */
static bool has_type(const json_t *raw, Type type) {
    if (type.depth > 0) {
        Type element = type_element(type);
        for (size_t i = 0, count = json_array_size(raw); i < count; i++)
            if (!has_type(json_array_get(raw, i), element))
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
        return json_whole_text(raw) != NULL;
    }
    return false;
}

static bool fail_wrong_type(const json_t *raw, const char *found, Type type, Error *error) {
    if (type.depth > 0)
        fail_input(error, "expected an array (%s)", "배열(%s)이어야 합니다", type_name(type));
    else
        fail_with(error, STATUS_BAD_INPUT, EXPECTED_SCALAR[type.scalar]);
    fail_append(error, ", found %s", " (실제 값: %s)", found);
    Error ignored;
    AUTO_JSON *unquoted = json_is_string(raw) ? json_parse(json_string_value(raw),
                                                           json_string_length(raw), "", &ignored)
                                              : NULL;
    if (unquoted && json_is_array(unquoted) == (type.depth > 0))
        return fail_append(error, "; write it without quotes", ". 따옴표 없이 쓰세요");
    if (type.depth == 0 && type.scalar == SCALAR_STRING && json_is_number(raw))
        return fail_append(error, "; put it in double quotes", ". 큰따옴표로 감싸세요");
    return false;
}

static bool fail_to_convert(const json_t *raw, Type type, Error *error) {
    AUTO_FREE char *found = json_excerpt(raw, EXCERPT_BYTES);
    bool whole = json_is_number(raw) && json_number_value(raw) == floor(json_number_value(raw));
    if (type.depth > 0)
        return fail_wrong_type(raw, found, type, error);
    if (type.scalar == SCALAR_INT && whole)
        return fail_input(error, "%s is out of range for an int (%d to %d); use the type long",
                          "%s 값은 int의 범위(%d ~ %d)를 벗어납니다. long 타입을 쓰세요", found,
                          INT32_MIN, INT32_MAX);
    if (type.scalar == SCALAR_LONG && whole)
        return fail_input(
            error,
            "%s is out of range for a long, or too large to be exact unless it is "
            "written in plain digits",
            "%s 값은 long의 범위를 벗어나거나, 너무 커서 소수점과 지수 없이 써야만 정확합니다",
            found);
    if (type.scalar == SCALAR_STRING && json_is_string(raw))
        return fail_input(error, "%s holds a NUL character, which a string may not",
                          "%s에 NUL 문자가 있습니다. 문자열에는 이 문자를 쓸 수 없습니다", found);
    return fail_wrong_type(raw, found, type, error);
}

/* value_from_json for the value at `path`. */
static json_t *convert(json_t *raw, Type type, ValuePath *path, Error *error) {
    if (has_type(raw, type))
        return json_incref(raw);
    if (type.depth == 0 && type.scalar == SCALAR_DOUBLE && json_is_integer(raw))
        return json_real((double)json_integer_value(raw));
    if (type.depth == 0 && json_is_real(raw) && is_exact_integer(json_real_value(raw))) {
        json_int_t number = (json_int_t)json_real_value(raw);
        if (type.scalar == SCALAR_LONG || (type.scalar == SCALAR_INT && fits_int(number)))
            return json_integer(number);
    }
    if (type.depth == 0 || !json_is_array(raw)) {
        fail_to_convert(raw, type, error);
        value_fail_at(error, path);
        return NULL;
    }
    AUTO_JSON *array = json_array();
    int level = path->depth++;
    for (size_t i = 0; i < json_array_size(raw); i++) {
        path->indexes[level] = i;
        json_t *element = convert(json_array_get(raw, i), type_element(type), path, error);
        if (!element)
            return NULL;
        json_array_append_new(array, element);
    }
    path->depth--;
    return json_incref(array);
}

bool value_fail_at(Error *error, const ValuePath *path) {
    AUTO_BUFFER text = {0};
    buffer_puts(&text, path->parameter);
    for (int i = 0; i < path->depth; i++)
        buffer_printf(&text, "[%zu]", path->indexes[i]);
    return text.size > 0 && fail_at(error, "%s", text.data);
}

json_t *value_from_json(json_t *raw, Type type, Error *error) {
    return convert(raw, type, &(ValuePath){.parameter = ""}, error);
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
                              "\"%s\" 매개변수가 없습니다", names[i]);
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
                          "매개변수(%s)를 담은 객체나 배열이어야 합니다", buffer_text(&names));
    size_t given = json_array_size(raw);
    if (given == 1)
        fail_input(error, "1 value given, but solution takes %zu (%s)",
                   "값을 1개 주었지만 solution의 매개변수는 %zu개(%s)입니다", signature->count,
                   buffer_text(&names));
    else
        fail_input(error, "%zu values given, but solution takes %zu (%s)",
                   "값을 %zu개 주었지만 solution의 매개변수는 %zu개(%s)입니다", given,
                   signature->count, buffer_text(&names));
    if (signature->count == 1 && signature->parameters[0].type.depth > 0)
        fail_append(error, "; put them in another pair of [ ]", ". [ ]로 한 번 더 감싸세요");
    return false;
}

json_t *input_from_json(json_t *raw, const Signature *signature, Error *error) {
    bool named = json_is_object(raw);
    if (!(named ? check_names(raw, signature, error) : check_count(raw, signature, error)))
        return NULL;
    AUTO_JSON *input = json_array();
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        json_t *given = named ? json_object_get(raw, parameter->name) : json_array_get(raw, i);
        json_t *value =
            convert(given, parameter->type, &(ValuePath){.parameter = parameter->name}, error);
        if (!value)
            return NULL;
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

static void add_extent(ValueExtent *extent, const json_t *value) {
    if (json_is_array(value)) {
        extent->arrays++;
        for (size_t i = 0, count = json_array_size(value); i < count; i++)
            add_extent(extent, json_array_get(value, i));
    } else if (json_is_string(value)) {
        extent->strings++;
        extent->string_bytes += json_string_length(value);
    } else if (value) {
        extent->numbers++;
    }
}

ValueExtent value_extent(const json_t *value) {
    ValueExtent extent = {0};
    add_extent(&extent, value);
    return extent;
}

size_t extent_items(ValueExtent extent) {
    return extent.numbers + extent.arrays + extent.strings + extent.string_bytes / 4;
}

bool value_is_ragged(const json_t *rows) {
    for (size_t i = 1; i < json_array_size(rows); i++)
        if (json_array_size(json_array_get(rows, i)) != json_array_size(json_array_get(rows, 0)))
            return true;
    return false;
}
