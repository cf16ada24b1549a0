/* Constraints, from the way problem.json writes them. */
#include "problem/constraint.h"

#include "base/text.h"
#include "problem/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

typedef struct Reader {
    Constraints *constraints;
    const Signature *signature;
    Error *error;
} Reader;

static bool read_variable(const Reader *reader, const char *name, Bound *bound) {
    const char *names[MAX_PARAMETERS + MAX_SIZES];
    size_t count = 0;
    for (size_t i = 0; i < reader->constraints->size_count; i++) {
        names[count++] = reader->constraints->sizes[i].name;
        *bound = (Bound){.kind = BOUND_SIZE, .index = i};
        if (strcmp(names[count - 1], name) == 0)
            return true;
    }
    for (size_t i = 0; i < reader->signature->count; i++) {
        if (!type_equal(reader->signature->parameters[i].type, (Type){SCALAR_INT, 0}))
            continue;
        names[count++] = reader->signature->parameters[i].name;
        *bound = (Bound){.kind = BOUND_PARAMETER, .index = i};
        if (strcmp(names[count - 1], name) == 0)
            return true;
    }
    const char *nearest = text_nearest(name, names, count);
    if (nearest)
        return fail_input(reader->error, "unknown name \"%.100s\"; did you mean \"%s\"?",
                          "unknown name \"%.100s\"; did you mean \"%s\"?", name, nearest);
    return fail_input(reader->error,
                      "\"%.100s\" is neither an int parameter nor a name already given in "
                      "\"sizes\"; write a number without quotes",
                      "\"%.100s\" is neither an int parameter nor a name already given in "
                      "\"sizes\"; write a number without quotes",
                      name);
}

static bool read_bound(const Reader *reader, json_t *raw, Scalar scalar, Bound *bound) {
    if (json_is_string(raw))
        return read_variable(reader, json_string_value(raw), bound);
    AUTO_JSON *number = value_from_json(raw, (Type){scalar, 0}, reader->error);
    *bound = (Bound){.integer = json_integer_value(number), .real = json_number_value(number)};
    return number != NULL;
}

static bool read_interval(const Reader *reader, json_t *raw, Scalar scalar, Interval *interval) {
    bool pair = json_is_array(raw);
    if (pair && json_array_size(raw) != 2)
        return fail_input(reader->error, "expected one bound, or two as [low, high]",
                          "expected one bound, or two as [low, high]");
    if (!read_bound(reader, pair ? json_array_get(raw, 0) : raw, scalar, &interval->low) ||
        !read_bound(reader, pair ? json_array_get(raw, 1) : raw, scalar, &interval->high))
        return false;
    const Bound *low = &interval->low, *high = &interval->high;
    if (low->kind == BOUND_NUMBER && high->kind == BOUND_NUMBER &&
        (low->integer > high->integer || low->real > high->real))
        return fail_input(reader->error, "the low bound is above the high one; write [low, high]",
                          "the low bound is above the high one; write [low, high]");
    interval->present = true;
    return true;
}

static bool read_range(const Reader *reader, json_t *raw, Type type, Constraint *constraint) {
    return read_interval(reader, raw, type.scalar, &constraint->range);
}

static bool read_length(const Reader *reader, json_t *raw, Type type, Constraint *constraint) {
    (void)type;
    if (!read_interval(reader, raw, SCALAR_INT, &constraint->length))
        return false;
    if (constraint->length.low.integer < 0 || constraint->length.high.integer < 0)
        return fail_input(reader->error, "a length cannot be negative",
                          "a length cannot be negative");
    return true;
}

typedef struct Span {
    int32_t first, last;
} Span;

static int compare_spans(const void *a, const void *b) {
    return ((const Span *)a)->first - ((const Span *)b)->first;
}

static void spell_out(Span *spans, size_t count, Constraint *constraint) {
    qsort(spans, count, sizeof *spans, compare_spans);
    int32_t next = 1;
    for (size_t i = 0; i < count; i++) {
        if (next < spans[i].first)
            next = spans[i].first;
        for (; next <= spans[i].last; next++)
            if (next < FIRST_SURROGATE || next > LAST_SURROGATE)
                *ARRAY_PUSH(constraint->alphabet, constraint->alphabet_size) = (uint32_t)next;
    }
}

static bool read_alphabet(const Reader *reader, json_t *raw, Type type, Constraint *constraint) {
    (void)type;
    const char *text = json_string_value(raw);
    size_t size = text ? strlen(text) : 0, count = 0;
    if (size == 0)
        return fail_input(reader->error, "expected characters and ranges, such as \"a-z0-9 \"",
                          "expected characters and ranges, such as \"a-z0-9 \"");
    AUTO_FREE Span *spans = xcalloc(size, sizeof *spans);
    for (size_t at = 0; at < size; count++) {
        size_t start = at;
        spans[count].first = spans[count].last = text_next(text, size, &at);
        if (text[at] == '-' && at + 1 < size) {
            at++;
            spans[count].last = text_next(text, size, &at);
        }
        if (spans[count].last < spans[count].first)
            return fail_input(reader->error,
                              "the range \"%.*s\" runs backwards; for a plain -, put it last",
                              "the range \"%.*s\" runs backwards; for a plain -, put it last",
                              (int)(at - start), text + start);
    }
    spell_out(spans, count, constraint);
    return true;
}

static bool read_unique(const Reader *reader, json_t *raw, Type type, Constraint *constraint) {
    (void)type;
    constraint->unique = json_is_true(raw);
    return json_is_boolean(raw) ||
           fail_input(reader->error, "expected true or false", "expected true or false");
}

static bool is_single_number(Type type) {
    return type.depth == 0 && type_is_number(type);
}

static bool is_single_string(Type type) {
    return type.depth == 0 && type.scalar == SCALAR_STRING;
}

static bool is_array(Type type) {
    return type.depth > 0;
}

static bool has_length(Type type) {
    return is_array(type) || is_single_string(type);
}

static bool read_items(const Reader *reader, json_t *raw, Type type, Constraint *constraint);

static const struct {
    const char *key;
    bool (*applies)(Type type);
    const char *subject;
    bool (*read)(const Reader *reader, json_t *raw, Type type, Constraint *constraint);
} RULES[] = {
    {"range", is_single_number, "a number", read_range},
    {"length", has_length, "a string or an array", read_length},
    {"alphabet", is_single_string, "a string", read_alphabet},
    {"unique", is_array, "an array", read_unique},
    {"items", is_array, "an array", read_items},
};

static bool read_rules(const Reader *reader, const json_t *object, Type type,
                       Constraint *constraint) {
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        json_t *raw = json_object_get(object, RULES[i].key);
        if (!raw)
            continue;
        bool fits_items = type.depth > 0 && RULES[i].applies((Type){type.scalar, 0});
        if (!RULES[i].applies(type))
            return fail_input(reader->error, "\"%s\" is for %s, not for %s%s",
                              "\"%s\" is for %s, not for %s%s", RULES[i].key, RULES[i].subject,
                              type_name(type),
                              fits_items ? "; put it inside \"items\": {...}" : "");
        if (!RULES[i].read(reader, raw, type, constraint))
            return fail_at(reader->error, "%s", RULES[i].key);
        reader->constraints->stated = true;
    }
    return true;
}

static bool read_items(const Reader *reader, json_t *raw, Type type, Constraint *constraint) {
    static const char *const KEYS[] = {"range", "length", "alphabet", "unique", "items", NULL};
    if (!json_is_object(raw))
        return fail_input(reader->error, "expected an object, such as {\"range\": [1, 100]}",
                          "expected an object, such as {\"range\": [1, 100]}");
    return json_check_keys(raw, KEYS, reader->error) &&
           read_rules(reader, raw, type_element(type), constraint->items);
}

static bool read_size(const Reader *reader, const char *name, json_t *raw) {
    Constraints *constraints = reader->constraints;
    Size size = {0};
    if (constraints->size_count == MAX_SIZES)
        return fail_input(reader->error, "there may be at most %d sizes",
                          "there may be at most %d sizes", MAX_SIZES);
    if (snprintf(size.name, sizeof size.name, "%s", name) >= (int)sizeof size.name)
        return fail_input(reader->error, "the name is too long", "the name is too long");
    for (size_t i = 0; i < reader->signature->count; i++)
        if (strcmp(reader->signature->parameters[i].name, name) == 0)
            return fail_input(reader->error, "a parameter has this name too; rename the size",
                              "a parameter has this name too; rename the size");
    if (!read_interval(reader, raw, SCALAR_INT, &size.interval))
        return false;
    *ARRAY_PUSH(constraints->sizes, constraints->size_count) = size;
    return true;
}

static bool read_sizes(const Reader *reader, const json_t *sizes) {
    if (sizes && !json_is_object(sizes))
        return fail_input(reader->error, "sizes: expected an object, such as {\"N\": [1, 100]}",
                          "sizes: expected an object, such as {\"N\": [1, 100]}");
    const char *name;
    json_t *raw;
    json_object_foreach ((json_t *)sizes, name, raw) {
        if (!read_size(reader, name, raw))
            return fail_within(reader->error, "sizes: %.100s", "sizes: %.100s", name);
    }
    return true;
}

bool constraints_read(Constraints *constraints, const Signature *signature, const json_t *sizes,
                      const json_t *parameters, Error *error) {
    Reader reader = {constraints, signature, error};
    if (!read_sizes(&reader, sizes))
        return false;
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        Constraint *level = &constraints->parameters[i];
        for (int depth = 0; depth < parameter->type.depth; depth++, level = level->items)
            level->items = xcalloc(1, sizeof *level);
        if (!read_rules(&reader, json_array_get(parameters, i), parameter->type,
                        &constraints->parameters[i]))
            return fail_within(error, "parameter \"%s\"", "parameter \"%s\"", parameter->name);
    }
    return true;
}

static void free_constraint(Constraint *constraint) {
    if (constraint->items)
        free_constraint(constraint->items);
    free(constraint->items);
    free(constraint->alphabet);
}

void constraints_free(Constraints *constraints) {
    for (size_t i = 0; i < MAX_PARAMETERS; i++)
        free_constraint(&constraints->parameters[i]);
    free(constraints->sizes);
    *constraints = (Constraints){0};
}
