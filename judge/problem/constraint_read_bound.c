/* Reading what holds expressions: bounds, `sizes` and `require`. */
#include "base/text.h"
#include "problem/constraint_reader.h"
#include "problem/value.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct KnownNames {
    ExpressionName items[MAX_SIZES + MAX_PARAMETERS + MAX_COLUMN_RULES + 1];
    size_t count;
} KnownNames;

static bool is_integer(Type type) {
    return type.depth == 0 && (type.scalar == SCALAR_INT || type.scalar == SCALAR_LONG);
}

static void add_name(KnownNames *names, const char *name, ExpressionKind kind, size_t index) {
    names->items[names->count++] = (ExpressionName){name, kind, index};
}

static void list_parameters(const Signature *signature, KnownNames *names) {
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (is_integer(parameter->type))
            add_name(names, parameter->name, EXPRESSION_PARAMETER, i);
        else if (parameter->type.depth > 0 || parameter->type.scalar == SCALAR_STRING)
            add_name(names, parameter->name, EXPRESSION_LENGTH, i);
    }
}

/* `index` comes last, so a parameter or a size of that name keeps its meaning. */
static void list_names(const ConstraintReader *reader, KnownNames *names) {
    for (size_t i = 0; i < reader->constraints->size_count; i++)
        add_name(names, reader->constraints->sizes[i].name, EXPRESSION_SIZE, i);
    list_parameters(reader->signature, names);
    for (size_t i = 0; reader->row && i < reader->row->column_count; i++)
        if (reader->row->columns[i].name && is_integer(reader->column_type))
            add_name(names, reader->row->columns[i].name, EXPRESSION_COLUMN, i);
    if (reader->has_index)
        add_name(names, "index", EXPRESSION_INDEX, 0);
}

/* False unless the expression is one size, plus or minus ints. */
static bool find_size_offset(const Expression *expression, Bound *bound) {
    if (expression->kind == EXPRESSION_SIZE) {
        bound->index = expression->index;
        return true;
    }
    bool adds = expression->kind == EXPRESSION_ADD;
    if (!adds && expression->kind != EXPRESSION_SUBTRACT)
        return false;
    bool swapped = adds && expression->left->kind == EXPRESSION_NUMBER;
    const Expression *offset = swapped ? expression->left : expression->right;
    if (offset->kind != EXPRESSION_NUMBER || offset->number < INT32_MIN ||
        offset->number > INT32_MAX)
        return false;
    bound->integer += adds ? offset->number : -offset->number;
    return find_size_offset(swapped ? expression->right : expression->left, bound);
}

static bool read_number(const ConstraintReader *reader, json_t *raw, Scalar scalar, Bound *bound) {
    AUTO_JSON *number = value_from_json(raw, (Type){scalar, 0}, reader->error);
    *bound = (Bound){.integer = json_integer_value(number), .real = json_number_value(number)};
    return number != NULL;
}

static void release_expression(Expression **expression) {
    expression_free(*expression);
}

/* Gives the bound the simplest kind that can hold its text. */
static bool read_expression(const ConstraintReader *reader, Scalar scalar, Bound *bound) {
    KnownNames names = {0};
    list_names(reader, &names);
    AUTO(release_expression)
    Expression *expression = expression_parse(bound->text, names.items, names.count, reader->error);
    if (!expression)
        return false;
    if (expression->kind == EXPRESSION_NUMBER) {
        AUTO_JSON *number = json_integer(expression->number);
        return read_number(reader, number, scalar, bound);
    }
    Dependencies uses = {0};
    expression_dependencies(expression, &uses);
    if (uses.size) {
        bound->kind = BOUND_SIZE;
        return find_size_offset(expression, bound) ||
               fail_input(reader->error,
                          "a name from \"sizes\" may only stand alone, or plus or minus a number; "
                          "use len() of a parameter instead",
                          "\"sizes\"의 이름은 홀로 쓰거나 수를 더하고 뺄 수만 있습니다. 대신 "
                          "매개변수의 len()을 쓰세요");
    }
    if (expression->kind == EXPRESSION_PARAMETER &&
        reader->signature->parameters[expression->index].type.scalar == SCALAR_INT) {
        bound->kind = BOUND_PARAMETER;
        bound->index = expression->index;
        return true;
    }
    bound->kind = BOUND_EXPRESSION;
    bound->expression = expression;
    expression = NULL;
    return true;
}

static bool read_bound(const ConstraintReader *reader, json_t *raw, Scalar scalar, Bound *bound) {
    const char *text = json_whole_text(raw);
    if (!text)
        return read_number(reader, raw, scalar, bound);
    /* A size may have any name, even one that is no word. */
    for (size_t i = 0; i < reader->constraints->size_count; i++) {
        if (strcmp(reader->constraints->sizes[i].name, text) == 0) {
            *bound = (Bound){.kind = BOUND_SIZE, .index = i, .text = text};
            return true;
        }
    }
    *bound = (Bound){.text = text};
    if (read_expression(reader, scalar, bound))
        return true;
    return strpbrk(text, " +-*/(") && fail_at(reader->error, "\"%.200s\"", text);
}

static Bound open_low_end(Scalar scalar) {
    int64_t least = scalar == SCALAR_INT ? INT32_MIN : INT64_MIN;
    return (Bound){.integer = least, .real = -DBL_MAX, .is_open = true};
}

bool reader_read_interval(const ConstraintReader *reader, json_t *raw, Scalar scalar,
                          Interval *interval) {
    bool pair = json_is_array(raw);
    if (pair && json_array_size(raw) != 2)
        return fail_input(reader->error, "expected one bound, or two as [low, high]",
                          "경곗값을 하나만 쓰거나 [최솟값, 최댓값]으로 둘을 쓰세요");
    if (json_is_null(json_array_get(raw, 0)))
        interval->low = open_low_end(scalar);
    else if (!read_bound(reader, pair ? json_array_get(raw, 0) : raw, scalar, &interval->low))
        return false;
    if (!read_bound(reader, pair ? json_array_get(raw, 1) : raw, scalar, &interval->high))
        return false;
    const Bound *low = &interval->low, *high = &interval->high;
    if (low->kind == BOUND_NUMBER && high->kind == BOUND_NUMBER &&
        (low->integer > high->integer || low->real > high->real))
        return fail_input(reader->error, "the low bound is above the high one; write [low, high]",
                          "최솟값이 최댓값보다 큽니다. [최솟값, 최댓값] 순서로 쓰세요");
    interval->present = true;
    return true;
}

bool reader_read_count(const ConstraintReader *reader, json_t *raw, Interval *interval) {
    if (!reader_read_interval(reader, raw, SCALAR_INT, interval))
        return false;
    if (interval->low.is_open)
        interval->low = (Bound){.is_open = true};
    if ((interval->low.kind == BOUND_NUMBER && interval->low.integer < 0) ||
        (interval->high.kind == BOUND_NUMBER && interval->high.integer < 0))
        return fail_input(reader->error, "a length cannot be negative",
                          "길이는 음수일 수 없습니다");
    return true;
}

bool reader_refuse_sizes(const ConstraintReader *reader, const Interval *interval) {
    return (interval->low.kind != BOUND_SIZE && interval->high.kind != BOUND_SIZE) ||
           fail_input(reader->error,
                      "a name from \"sizes\" cannot be used here; name a parameter or its len()",
                      "여기에는 \"sizes\"의 이름을 쓸 수 없습니다. 매개변수나 그 len()을 쓰세요");
}

static bool holds_a_multiple(const Interval *interval) {
    if (!interval->present || interval->low.kind != BOUND_NUMBER ||
        interval->high.kind != BOUND_NUMBER)
        return true;
    int64_t gap = interval_gap_to_multiple(interval, interval->low.integer);
    return (uint64_t)gap <= (uint64_t)interval->high.integer - (uint64_t)interval->low.integer;
}

bool reader_read_multiple(const ConstraintReader *reader, const json_t *object,
                          Interval *interval) {
    const json_t *multiple = json_object_get(object, "multiple_of");
    const json_t *remainder = json_object_get(object, "remainder");
    if (!multiple)
        return !remainder || fail_input(reader->error, "remainder: it needs \"multiple_of\" too",
                                        "remainder: \"multiple_of\"도 함께 써야 합니다");
    if (!value_read_integer(multiple, 1, INT32_MAX, &interval->multiple_of))
        return fail_input(reader->error, "multiple_of: expected a positive int, such as 2",
                          "multiple_of: 2처럼 양의 int여야 합니다");
    if (remainder &&
        !value_read_integer(remainder, 0, interval->multiple_of - 1, &interval->remainder))
        return fail_input(reader->error, "remainder: expected an integer from 0 to %d",
                          "remainder: 0부터 %d까지의 정수여야 합니다",
                          (int)interval->multiple_of - 1);
    return holds_a_multiple(interval) ||
           fail_input(reader->error, "multiple_of: no such number lies within the bounds",
                      "multiple_of: 범위 안에 그런 수가 없습니다");
}

static bool read_size(const ConstraintReader *reader, const char *name, json_t *raw) {
    Constraints *constraints = reader->constraints;
    NamedSize size = {0};
    if (constraints->size_count == MAX_SIZES)
        return fail_input(reader->error, "there may be at most %d sizes",
                          "크기는 %d개까지만 정할 수 있습니다", MAX_SIZES);
    if (snprintf(size.name, sizeof size.name, "%s", name) >= (int)sizeof size.name)
        return fail_input(reader->error, "the name is too long", "이름이 너무 깁니다");
    if (signature_has(reader->signature, name))
        return fail_input(reader->error, "a parameter has this name too; rename the size",
                          "같은 이름의 매개변수가 있습니다. 크기의 이름을 바꾸세요");
    bool read = reader_read_interval(reader, raw, SCALAR_INT, &size.interval);
    *ARRAY_PUSH(constraints->sizes, constraints->size_count) = size;
    return read;
}

bool reader_read_sizes(const ConstraintReader *reader, const json_t *sizes) {
    if (sizes && !json_is_object(sizes))
        return fail_input(reader->error, "sizes: expected an object, such as {\"N\": [1, 100]}",
                          "sizes: {\"N\": [1, 100]} 같은 객체여야 합니다");
    const char *name;
    json_t *raw;
    json_object_foreach ((json_t *)sizes, name, raw) {
        if (!read_size(reader, name, raw))
            return fail_at(reader->error, "sizes: %.100s", name);
    }
    return true;
}

static bool read_requirement(const char *text, const KnownNames *names, Requirement *requirement,
                             Error *error) {
    static const char *const SIGNS[] = {
        [RELATION_LESS] = "<",     [RELATION_AT_MOST] = "<=",  [RELATION_EQUAL] = "==",
        [RELATION_UNEQUAL] = "!=", [RELATION_AT_LEAST] = ">=", [RELATION_GREATER] = ">"};
    static const char SIGN_CHARACTERS[] = "<=>!";
    const char *sign = text ? text + strcspn(text, SIGN_CHARACTERS) : "";
    AUTO_FREE char *written = xstrndup(sign, strspn(sign, SIGN_CHARACTERS));
    const char *right = sign + strlen(written);
    size_t relation = 0;
    while (relation < COUNT_OF(SIGNS) && strcmp(SIGNS[relation], written) != 0)
        relation++;
    if (!text || relation == COUNT_OF(SIGNS) || strpbrk(right, SIGN_CHARACTERS))
        return fail_input(error,
                          "expected one comparison, such as \"m * n > 1\", with < <= == != >= or >",
                          "\"m * n > 1\"처럼 < <= == != >= > 중 하나로 한 번만 비교하세요");
    AUTO_FREE char *left = xstrndup(text, (size_t)(sign - text));
    requirement->text = text;
    requirement->relation = (Relation)relation;
    requirement->left = expression_parse(left, names->items, names->count, error);
    if (requirement->left)
        requirement->right = expression_parse(right, names->items, names->count, error);
    return requirement->right != NULL;
}

bool constraints_read_requirements(Constraints *constraints, const Signature *signature,
                                   const json_t *require, Error *error) {
    if (!require)
        return true;
    if (!json_is_array(require) || json_array_size(require) > MAX_REQUIREMENTS)
        return fail_input(
            error, "require: expected an array of up to %d texts, such as [\"m * n > 1\"]",
            "require: [\"m * n > 1\"]처럼 문자열 %d개 이하의 배열이어야 합니다", MAX_REQUIREMENTS);
    json_object_set(constraints->source, "require", (json_t *)require);
    KnownNames names = {0};
    list_parameters(signature, &names);
    for (size_t i = 0; i < json_array_size(require); i++) {
        constraints->stated = true;
        if (!read_requirement(json_whole_text(json_array_get(require, i)), &names,
                              ARRAY_PUSH(constraints->requirements, constraints->requirement_count),
                              error))
            return fail_at(error, "require[%zu]", i);
    }
    return true;
}
