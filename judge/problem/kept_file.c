#include "problem/kept_file.h"

#include "problem/group.h"
#include "problem/large_file.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>

/* Spells 10, 10.0 and "10" alike, since solutions may read one cell of a table as any of them. */
static void add_spelling(Buffer *text, const json_t *value) {
    int64_t whole;
    if (json_is_array(value)) {
        buffer_putc(text, '[');
        for (size_t i = 0; i < json_array_size(value); i++) {
            add_spelling(text, json_array_get(value, i));
            buffer_putc(text, ',');
        }
        buffer_putc(text, ']');
    } else if (json_is_string(value)) {
        buffer_puts(text, json_string_value(value));
    } else if (value_read_integer(value, INT64_MIN, INT64_MAX, &whole)) {
        buffer_printf(text, "%lld", (long long)whole);
    } else {
        json_write(text, value);
    }
}

static json_t *column_digest(const Group *examples, size_t parameter) {
    AUTO_BUFFER text = {0};
    for (size_t i = 0; i < examples->case_count; i++) {
        AUTO_JSON *input = examples->cases[i].recipe ? NULL : case_input(&examples->cases[i]);
        if (input)
            add_spelling(&text, json_array_get(input, parameter));
        buffer_putc(&text, '\n');
    }
    return json_sprintf("%.8s", hash_bytes(text.data, text.size).hex);
}

json_t *kept_columns_of(const Problem *problem) {
    const Signature *signature = &problem->signature;
    const Group *examples = problem_group(problem, EXAMPLES_GROUP);
    AUTO(group_free) Group read = {0};
    if (examples && examples->case_count == 0 && examples->path) {
        Error ignored;
        AUTO_JSON *content = json_read_file_up_to(examples->path, MAX_CASE_FILE_BYTES, &ignored);
        examples = content && group_read_cases(&read, content, signature, &ignored) ? &read : NULL;
    }
    json_t *columns = json_object();
    for (size_t i = 0; examples && examples->case_count > 0 && i < signature->count; i++)
        json_object_set_new(columns, signature->parameters[i].name, column_digest(examples, i));
    return columns;
}

Signature kept_signature_of(const Problem *problem) {
    Signature signature = problem->signature;
    if (problem->types_inferred && signature.returns.scalar == SCALAR_INT)
        signature.returns.scalar = SCALAR_LONG;
    return signature;
}

void kept_file_write(Buffer *text, const json_t *input, const json_t *expected,
                     const Signature *signature, json_t *columns) {
    AUTO_JSON *content = json_pack(
        "{si so sO sO}", "format", FORMAT_VERSION, "input", input_to_object(input, signature),
        expected ? "expected" : "unchecked", expected ? expected : json_true(), "columns", columns);
    json_write(text, content);
    buffer_putc(text, '\n');
}

static bool check_content(const json_t *content, Error *error) {
    static const char *const KEYS[] = {"format", "input", "expected", "unchecked", "columns", NULL};
    const json_t *input = json_object_get(content, "input");
    if (!check_format_version(content, error))
        return false;
    if (!json_is_object(input) && !json_is_array(input))
        return fail_input(error, "expected an object such as {\"input\": {...}, \"expected\": ...}",
                          "{\"input\": {...}, \"expected\": ...} 같은 객체여야 합니다");
    return json_check_keys(content, KEYS, error);
}

json_t *kept_file_parse(const char *path, Error *error) {
    AUTO_JSON *content = json_read_file_up_to(path, (size_t)MAX_KEPT_FILE_MB << 20, error);
    if (content && !check_content(content, error)) {
        fail_at(error, "%s", path);
        return NULL;
    }
    return json_incref(content);
}

/* What must agree for a kept value to be given to a parameter. */
typedef struct PairingRule {
    bool column, name;
} PairingRule;

/* From the firmest evidence down. The last pairs whatever is left, in order. */
static const PairingRule PAIRING_RULES[] = {
    {.column = true, .name = true}, {.column = true}, {.name = true}, {false, false}};

typedef struct ParameterPairing {
    json_t *unpaired; /* the kept values, by their own names */
    const json_t *kept_columns, *columns;
    json_t *values[MAX_PARAMETERS];
} ParameterPairing;

/* A new reference to the first unpaired value that the rule allows, or NULL. */
static json_t *take_value(ParameterPairing *pairing, PairingRule rule, const char *parameter) {
    const char *name;
    json_t *value;
    json_object_foreach (pairing->unpaired, name, value) {
        if ((rule.name && !name_same(name, parameter)) ||
            (rule.column && !json_equal(json_object_get(pairing->kept_columns, name),
                                        json_object_get(pairing->columns, parameter))))
            continue;
        json_incref(value);
        json_object_del(pairing->unpaired, name);
        return value;
    }
    return NULL;
}

/* A new array of the kept values in the signature's order. There are as many as it takes. */
static json_t *in_order(const json_t *content, const Signature *signature, const json_t *columns) {
    json_t *kept = json_object_get(content, "input");
    if (json_is_array(kept))
        return json_incref(kept);
    AUTO_JSON *unpaired = json_copy(kept);
    ParameterPairing pairing = {unpaired, json_object_get(content, "columns"), .columns = columns};
    for (size_t rule = 0; rule < COUNT_OF(PAIRING_RULES); rule++)
        for (size_t i = 0; i < signature->count; i++)
            if (!pairing.values[i])
                pairing.values[i] =
                    take_value(&pairing, PAIRING_RULES[rule], signature->parameters[i].name);
    json_t *values = json_array();
    for (size_t i = 0; i < signature->count; i++)
        json_array_append_new(values, pairing.values[i]);
    return values;
}

/* A new value in which "10" has become 10, or the reverse, as `scalar` wants. A string that would
 * not come back the same, such as "007", stays. */
static json_t *respelled(json_t *value, Scalar scalar) {
    if (json_is_array(value)) {
        json_t *array = json_array();
        for (size_t i = 0; i < json_array_size(value); i++)
            json_array_append_new(array, respelled(json_array_get(value, i), scalar));
        return array;
    }
    AUTO_BUFFER text = {0};
    if (scalar == SCALAR_STRING && (json_is_number(value) || json_is_boolean(value))) {
        add_spelling(&text, value);
        return json_text(text.data, text.size);
    }
    AUTO_JSON *spelled = scalar != SCALAR_STRING && json_is_string(value)
                             ? json_loads(json_string_value(value), JSON_DECODE_ANY, NULL)
                             : NULL;
    if (!json_is_number(spelled) && !json_is_boolean(spelled))
        return json_incref(value);
    add_spelling(&text, spelled);
    return json_incref(strcmp(text.data, json_string_value(value)) == 0 ? spelled : value);
}

static json_t *fit_value(json_t *raw, Type type, Error *error) {
    json_t *value = value_from_json(raw, type, error);
    if (value)
        return value;
    AUTO_JSON *other = respelled(raw, type.scalar);
    Error ignored;
    return value_from_json(other, type, &ignored);
}

static bool fit_input(const json_t *content, const Signature *signature, const json_t *columns,
                      Case *entry, Error *error) {
    const json_t *kept = json_object_get(content, "input");
    size_t count = json_is_array(kept) ? json_array_size(kept) : json_object_size(kept);
    if (count != signature->count)
        return fail_input(
            error, "it was kept for %zu parameters, and solution now takes %zu",
            "매개변수가 %zu개일 때 보관했는데, 지금 solution의 매개변수는 %zu개입니다", count,
            signature->count);
    AUTO_JSON *values = in_order(content, signature, columns);
    entry->input = json_array();
    for (size_t i = 0; i < count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        json_t *value = fit_value(json_array_get(values, i), parameter->type, error);
        if (!value)
            return fail_at(error, "%s", parameter->name);
        json_array_append_new(entry->input, value);
    }
    return true;
}

static bool fit_answer(const json_t *content, Type type, Case *entry, Error *error) {
    json_t *expected = json_object_get(content, "expected");
    entry->unchecked = !expected;
    return !expected || (entry->expected = fit_value(expected, type, error)) ||
           fail_at(error, "\"expected\"");
}

static bool parse_case(const char *path, const Signature *signature, const json_t *columns,
                       Group *group, Error *error) {
    AUTO_JSON *content = kept_file_parse(path, error);
    if (!content)
        return false;
    Case *entry = ARRAY_PUSH(group->cases, group->case_count);
    entry->name = xstrdup("kept"); /* the cache takes no case without a name */
    return (fit_input(content, signature, columns, entry, error) &&
            fit_answer(content, signature->returns, entry, error)) ||
           fail_at(error, "%s", path);
}

static bool read_through_cache(const char *path, const Problem *problem, const json_t *columns,
                               Group *group, Error *error) {
    Signature widened = kept_signature_of(problem);
    const Signature *signature = &widened;
    Digest key;
    if (!large_file_key(path, signature, &key))
        return parse_case(path, signature, columns, group, error);
    if (large_file_find(&key, signature, group))
        return true;
    problem_notify(problem, &(CaseProgress){.problem = problem->name, .group = path});
    bool parsed = parse_case(path, signature, columns, group, error);
    if (parsed)
        large_file_keep(path, &key, signature, group);
    problem_notify(problem, NULL);
    return parsed;
}

bool kept_file_read(const char *path, const Problem *problem, const json_t *columns, Case *entry,
                    Error *error) {
    AUTO(group_free) Group group = {0};
    if (!read_through_cache(path, problem, columns, &group, error))
        return false;
    *entry = group.cases[--group.case_count];
    free(entry->name);
    entry->name = NULL;
    return true;
}
