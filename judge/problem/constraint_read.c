/* Reading the constraints of problem.json: which keys a type takes, and those that nest. */
#include "base/text.h"
#include "problem/constraint_reader.h"

#include <stdlib.h>
#include <string.h>

enum { EDGE_ENDS = 2 };

/* Flags, since a type may be of several classes and a rule may apply to several. */
typedef enum TypeClass {
    IS_NUMBER = 1,
    IS_INTEGER = 2,
    IS_STRING = 4,
    IS_ARRAY = 8,
    IS_ROW = 16,
    IS_INTEGER_TABLE = 32,
    IS_COLUMN_OF_TABLE = 64,
    IS_INTEGER_ARRAY = 128,
    IS_ARRAY_OF_SEQUENCES = 256,
} TypeClass;

static unsigned classes_of(Type type) {
    bool integers = type.scalar == SCALAR_INT || type.scalar == SCALAR_LONG;
    unsigned array = IS_ARRAY | (integers ? IS_INTEGER_ARRAY : 0);
    if (type.depth == 1)
        return array | IS_ROW | (type.scalar == SCALAR_STRING ? IS_ARRAY_OF_SEQUENCES : 0);
    if (type.depth > 1)
        return array | IS_ARRAY_OF_SEQUENCES | (integers ? IS_INTEGER_TABLE : 0);
    if (type_is_number(type))
        return IS_NUMBER | (integers ? IS_INTEGER : 0);
    return type.scalar == SCALAR_STRING ? IS_STRING : 0;
}

static RuleReader read_items, read_columns, read_alternating, read_contains;

static const Translation NUMBER = {"a number", "수"}, INTEGER = {"an integer", "정수"},
                         STRING = {"a string", "문자열"}, ARRAY = {"an array", "배열"},
                         SEQUENCE = {"a string or an array", "문자열이나 배열"},
                         SCALAR = {"a number or a string", "수나 문자열"},
                         ROW = {"an array of one dimension", "1차원 배열"},
                         INTEGERS = {"an array of integers", "정수 배열"},
                         SEQUENCES = {"an array of strings or rows", "문자열이나 행의 배열"},
                         EDGES = {"int[][] or long[][]", "int[][]나 long[][]"};

/* In the order in which they are read. */
static const struct {
    const char *key;
    unsigned classes; /* of the types that it applies to */
    const Translation *purpose;
    RuleReader *read; /* NULL for what reader_read_multiple reads */
} RULES[] = {
    {"range", IS_NUMBER, &NUMBER, rule_read_range},
    {"multiple_of", IS_INTEGER, &INTEGER, NULL},
    {"remainder", IS_INTEGER, &INTEGER, NULL},
    {"one_of", IS_NUMBER | IS_STRING, &SCALAR, rule_read_one_of},
    {"length", IS_STRING | IS_ARRAY, &SEQUENCE, rule_read_length},
    {"alphabet", IS_STRING, &STRING, rule_read_alphabet},
    {"pattern", IS_STRING, &STRING, rule_read_pattern},
    {"unique", IS_STRING | IS_ARRAY | IS_COLUMN_OF_TABLE, &SEQUENCE, rule_read_unique},
    {"sorted", IS_ARRAY, &ARRAY, rule_read_sorted},
    {"distinct", IS_ARRAY, &ARRAY, rule_read_distinct},
    {"items", IS_ARRAY, &ARRAY, read_items},
    {"columns", IS_ROW, &ROW, read_columns},
    {"alternating", IS_ROW, &ROW, read_alternating},
    {"drawn_from", IS_ARRAY, &ARRAY, rule_read_drawn_from},
    {"permutation", IS_ARRAY, &ARRAY, rule_read_permutation},
    {"graph", IS_INTEGER_TABLE, &EDGES, rule_read_graph},
    {"except", IS_INTEGER, &INTEGER, rule_read_except},
    {"substring_of", IS_STRING, &STRING, rule_read_substring_of},
    {"contains", IS_STRING | IS_ARRAY, &SEQUENCE, read_contains},
    {"sum", IS_INTEGER_ARRAY, &INTEGERS, rule_read_sum},
    {"total_length", IS_ARRAY_OF_SEQUENCES, &SEQUENCES, rule_read_total_length},
};

bool constraint_check_keys(const json_t *object, const char *const *others, Error *error) {
    AUTO_LIST keys = {0};
    list_add_all(&keys, others);
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        list_add(&keys, RULES[i].key);
    return json_check_keys(object, (const char *const *)keys.items, error);
}

static bool fail_misplaced(size_t rule, Type type, Error *error) {
    const Translation *purpose = RULES[rule].purpose;
    fail_input(error, "\"%s\" is for ", "\"%s\" 키는 ", RULES[rule].key);
    fail_append_with(error, *purpose);
    fail_append(error, ", not for %s", "에만 쓸 수 있습니다 (실제 타입: %s)", type_name(type));
    for (Type inner = type; inner.depth-- > 0;)
        if (RULES[rule].classes & classes_of(inner))
            return fail_append(error, "; put it inside \"items\": {...}",
                               ". \"items\": {...} 안에 넣으세요");
    return false;
}

static void fix_length(Constraint *row) {
    Bound count = {.integer = (int64_t)row->column_count, .real = (double)row->column_count};
    row->length.present = true;
    row->length.low = row->length.high = count;
}

static bool has_other_length(const Constraint *row, size_t count) {
    const Interval *length = &row->length;
    return length->present &&
           (length->low.kind != BOUND_NUMBER || length->high.kind != BOUND_NUMBER ||
            length->low.integer != (int64_t)count || length->high.integer != (int64_t)count);
}

/* Gives a graph's rows the columns, and its ends the range, that problem.json may leave out. */
static bool complete_edges(const ConstraintReader *reader, const json_t *object, Type type,
                           Constraint *row) {
    if (!row->columns && !has_other_length(row, EDGE_ENDS) &&
        !json_object_get(json_object_get(object, "items"), "items")) {
        row->columns = xcalloc(EDGE_ENDS, sizeof *row->columns);
        row->column_count = EDGE_ENDS;
        fix_length(row);
    }
    if (!row->columns || row->column_count < EDGE_ENDS || row->alternating)
        return fail_input(reader->error,
                          "graph: describe its rows as \"items\": {\"columns\": [{}, {}, ...]}, "
                          "with the two ends first",
                          "graph: 각 행은 \"items\": {\"columns\": [{}, {}, ...]}로 쓰고, 처음 두 "
                          "열에 간선의 양 끝을 두세요");
    json_t *nodes = json_object_get(json_object_get(object, "graph"), "nodes");
    for (size_t i = 0; i < EDGE_ENDS; i++)
        if (!row->columns[i].range.present &&
            !reader_read_interval(reader, nodes, type.scalar, &row->columns[i].range))
            return false;
    return true;
}

static bool check_one_element_rule(const json_t *object, Error *error) {
    int count = !!json_object_get(object, "items") + !!json_object_get(object, "columns") +
                !!json_object_get(object, "alternating");
    return count <= 1 ||
           fail_input(error, "give only one of \"items\", \"columns\" and \"alternating\"",
                      "\"items\", \"columns\", \"alternating\" 중 하나만 쓰세요");
}

static bool read_rules(const ConstraintReader *reader, const json_t *object, Type type,
                       Constraint *constraint) {
    unsigned classes = classes_of(type);
    if (reader->row && reader->depth == MAX_DEPTH)
        classes |= IS_COLUMN_OF_TABLE;
    if (!check_one_element_rule(object, reader->error))
        return false;
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        json_t *raw = json_object_get(object, RULES[i].key);
        if (!raw)
            continue;
        if (!(RULES[i].classes & classes))
            return fail_misplaced(i, type, reader->error);
        if (RULES[i].read && !RULES[i].read(reader, raw, type, constraint))
            return fail_at(reader->error, "%s", RULES[i].key);
        reader->constraints->stated = true;
    }
    if (constraint->graph.present)
        return complete_edges(reader, object, type, constraint->items);
    return reader_read_multiple(reader, object, &constraint->range);
}

/* Reads the rule of an element of an array of `type`. `others` are its keys that are no rules. */
static bool read_element(const ConstraintReader *reader, const json_t *raw, Type type,
                         const char *const *others, Constraint *element) {
    ConstraintReader inner = *reader;
    inner.depth++;
    inner.has_index = reader->has_index || !reader->row;
    if (!json_is_object(raw))
        return fail_input(reader->error, "expected an object, such as {\"range\": [1, 100]}",
                          "{\"range\": [1, 100]} 같은 객체여야 합니다");
    return constraint_check_keys(raw, others, reader->error) &&
           read_rules(&inner, raw, type_element(type), element);
}

static bool read_items(const ConstraintReader *reader, json_t *raw, Type type,
                       Constraint *constraint) {
    return read_element(reader, raw, type, NULL, constraint->items);
}

static bool read_counted_keys(const ConstraintReader *reader, json_t *raw, Type type,
                              Constraint *constraint) {
    return read_rules(reader, raw, type, constraint);
}

static bool read_contains(const ConstraintReader *reader, json_t *raw, Type type,
                          Constraint *constraint) {
    return reader_read_tallies(reader, raw, type, read_counted_keys, constraint);
}

static bool is_taken(const ConstraintReader *reader, const char *name) {
    bool taken = strcmp(name, "index") == 0 || signature_has(reader->signature, name);
    for (size_t i = 0; i < reader->constraints->size_count; i++)
        taken = taken || strcmp(reader->constraints->sizes[i].name, name) == 0;
    for (size_t i = 0; i < reader->row->column_count; i++) {
        const char *other = reader->row->columns[i].name;
        taken = taken || (other && strcmp(other, name) == 0);
    }
    return taken;
}

static bool read_column(const ConstraintReader *reader, const json_t *raw, Type type,
                        Constraint *column) {
    if (!read_element(reader, raw, type, (const char *const[]){"name", NULL}, column))
        return false;
    const json_t *given = json_object_get(raw, "name");
    const char *name = json_whole_text(given);
    if (given && (!name || !*name))
        return fail_input(reader->error, "name: expected a word, such as \"cost\"",
                          "name: \"cost\" 같은 단어여야 합니다");
    if (name && is_taken(reader, name))
        return fail_input(
            reader->error, "name: \"%.100s\" already means something else; rename the column",
            "name: \"%.100s\"은(는) 이미 다른 뜻으로 쓰입니다. 열의 이름을 바꾸세요", name);
    column->name = name;
    return true;
}

/* Reads `columns` or `alternating`. */
static bool read_turns(const ConstraintReader *reader, json_t *raw, Type type, Constraint *row) {
    size_t count = json_array_size(raw);
    if (count == 0 || count > MAX_COLUMN_RULES)
        return fail_input(
            reader->error, "expected an array of 1 to %d rules, such as [{\"range\": [1, 9]}, {}]",
            "[{\"range\": [1, 9]}, {}]처럼 규칙 1~%d개의 배열이어야 합니다", MAX_COLUMN_RULES);
    row->columns = xcalloc(count, sizeof *row->columns);
    row->column_count = count;
    for (size_t i = 0; i < count; i++) {
        const json_t *rule = json_array_get(raw, i);
        if (row->alternating ? !read_element(reader, rule, type, NULL, &row->columns[i])
                             : !read_column(reader, rule, type, &row->columns[i]))
            return fail_at(reader->error, "[%zu]", i);
    }
    return true;
}

static bool read_columns(const ConstraintReader *reader, json_t *raw, Type type,
                         Constraint *constraint) {
    ConstraintReader within_row = *reader;
    within_row.row = constraint;
    within_row.column_type = type_element(type);
    if (!read_turns(&within_row, raw, type, constraint))
        return false;
    if (has_other_length(constraint, constraint->column_count))
        return fail_input(reader->error, "they fix the length at %zu; leave out \"length\"",
                          "열의 수에 따라 길이가 %zu(으)로 정해집니다. \"length\"를 빼세요",
                          constraint->column_count);
    fix_length(constraint);
    return true;
}

static bool read_alternating(const ConstraintReader *reader, json_t *raw, Type type,
                             Constraint *constraint) {
    constraint->alternating = true;
    return read_turns(reader, raw, type, constraint);
}

bool constraints_read(Constraints *constraints, const Signature *signature, const json_t *sizes,
                      const json_t *parameters, Error *error) {
    ConstraintReader reader = {.constraints = constraints, .signature = signature, .error = error};
    constraints->source = json_pack("{sO* sO*}", "sizes", sizes, "parameters", parameters);
    if (!reader_read_sizes(&reader, sizes))
        return false;
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        Constraint *level = &constraints->parameters[i];
        for (int depth = 0; depth < parameter->type.depth; depth++, level = level->items)
            level->items = xcalloc(1, sizeof *level);
        reader.parameter = i;
        if (!read_rules(&reader, json_array_get(parameters, i), parameter->type,
                        &constraints->parameters[i]))
            return fail_within(error, "parameter \"%s\"", "매개변수 \"%s\"", parameter->name);
    }
    return true;
}

bool constraints_read_object(Constraints *constraints, const Signature *signature,
                             const json_t *object, Error *error) {
    return constraints_read(constraints, signature, json_object_get(object, "sizes"),
                            json_object_get(object, "parameters"), error) &&
           constraints_read_requirements(constraints, signature, json_object_get(object, "require"),
                                         error);
}

static void free_interval(const Interval *interval) {
    expression_free(interval->low.expression);
    expression_free(interval->high.expression);
}

static void free_constraint(Constraint *constraint) {
    if (constraint->items)
        free_constraint(constraint->items);
    for (size_t i = 0; i < constraint->column_count; i++)
        free_constraint(&constraint->columns[i]);
    for (size_t i = 0; i < constraint->tally_count; i++) {
        free_constraint(constraint->contains[i].rule);
        free(constraint->contains[i].rule);
        free(constraint->contains[i].text);
    }
    for (size_t i = 0; i < constraint->except_count; i++)
        free_interval(&constraint->except[i]);
    free(constraint->contains);
    free(constraint->except);
    free_interval(&constraint->sum);
    free_interval(&constraint->total_length);
    free(constraint->items);
    free(constraint->columns);
    free(constraint->alphabet);
    pattern_free(constraint->pattern);
    json_decref(constraint->one_of);
    value_table_free(&constraint->one_of_table);
    free_interval(&constraint->range);
    free_interval(&constraint->length);
    free_interval(&constraint->distinct);
    free_interval(&constraint->graph.nodes);
}

void constraints_free(Constraints *constraints) {
    for (size_t i = 0; i < MAX_PARAMETERS; i++) {
        free_constraint(&constraints->parameters[i]);
        json_decref(constraints->fixed[i]);
    }
    for (size_t i = 0; i < constraints->size_count; i++)
        free_interval(&constraints->sizes[i].interval);
    for (size_t i = 0; i < constraints->requirement_count; i++) {
        expression_free(constraints->requirements[i].left);
        expression_free(constraints->requirements[i].right);
    }
    if (constraints->original)
        constraints_free(constraints->original);
    free(constraints->original);
    free(constraints->sizes);
    free(constraints->requirements);
    json_decref(constraints->source);
    *constraints = (Constraints){0};
}
