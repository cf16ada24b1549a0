/* Reading each key of a constraint that holds no further constraints. */
#include "base/text.h"
#include "problem/constraint_reader.h"
#include "problem/unique_letters.h"
#include "problem/value.h"

#include <stdlib.h>
#include <string.h>

bool reader_read_flag(const ConstraintReader *reader, const json_t *raw, bool *flag) {
    *flag = json_is_true(raw);
    return !raw || json_is_boolean(raw) ||
           fail_input(reader->error, "expected true or false", "true 또는 false여야 합니다");
}

/* `words` ends in NULL. */
static bool read_word(const ConstraintReader *reader, const json_t *raw, const char *const *words,
                      size_t *index) {
    const char *text = json_whole_text(raw);
    AUTO_BUFFER choices = {0};
    for (*index = 0; words[*index]; ++*index) {
        if (text && strcmp(words[*index], text) == 0)
            return true;
        buffer_printf(&choices, "%s\"%s\"", *index ? ", " : "", words[*index]);
    }
    fail_input(reader->error, "expected one of %s", "%s 중 하나여야 합니다", buffer_text(&choices));
    const char *nearest = text ? text_nearest(text, words, *index) : NULL;
    return nearest && fail_suggest(reader->error, nearest);
}

static bool read_link(const ConstraintReader *reader, const json_t *raw, Type wanted,
                      ParameterLink *link) {
    const char *name = json_whole_text(raw), *candidates[MAX_PARAMETERS];
    size_t count = 0;
    for (size_t i = 0; name && i < reader->signature->count; i++) {
        const Parameter *parameter = &reader->signature->parameters[i];
        if (i == reader->parameter || !type_equal(parameter->type, wanted))
            continue;
        candidates[count++] = parameter->name;
        if (strcmp(parameter->name, name) == 0) {
            *link = (ParameterLink){true, i};
            return true;
        }
    }
    fail_input(reader->error, "expected the name of another parameter of type %s",
               "타입이 %s인 다른 매개변수의 이름이어야 합니다", type_name(wanted));
    const char *nearest = count == 1 ? candidates[0] : NULL;
    if (count > 1)
        nearest = text_nearest(name, candidates, count);
    return nearest && fail_suggest(reader->error, nearest);
}

bool rule_read_range(const ConstraintReader *reader, json_t *raw, Type type,
                     Constraint *constraint) {
    return reader_read_interval(reader, raw, type.scalar, &constraint->range);
}

bool rule_read_length(const ConstraintReader *reader, json_t *raw, Type type,
                      Constraint *constraint) {
    static const char *const KEYS[] = {"range", "multiple_of", "remainder", NULL};
    (void)type;
    if (!json_is_object(raw))
        return reader_read_count(reader, raw, &constraint->length);
    if (!json_check_keys(raw, KEYS, reader->error))
        return false;
    json_t *range = json_object_get(raw, "range");
    if (range && !reader_read_count(reader, range, &constraint->length))
        return fail_at(reader->error, "range");
    return reader_read_multiple(reader, raw, &constraint->length);
}

bool rule_read_alphabet(const ConstraintReader *reader, json_t *raw, Type type,
                        Constraint *constraint) {
    (void)type;
    const char *text = json_string_value(raw);
    size_t size = text ? strlen(text) : 0, count = 0;
    if (size == 0)
        return fail_input(reader->error, "expected characters and ranges, such as \"a-z0-9 \"",
                          "\"a-z0-9 \"처럼 문자와 범위를 쓰세요");
    AUTO_FREE CodePointRange *ranges = xcalloc(size, sizeof *ranges);
    for (size_t at = 0; at < size; count++) {
        size_t start = at;
        ranges[count].first = ranges[count].last = text_next(text, size, &at);
        if (text[at] == '-' && at + 1 < size) {
            at++;
            ranges[count].last = text_next(text, size, &at);
        }
        if (ranges[count].last < ranges[count].first)
            return fail_input(
                reader->error, "the range \"%.*s\" runs backwards; for a plain -, put it last",
                "\"%.*s\" 범위는 순서가 거꾸로입니다. - 문자 자체를 뜻한다면 맨 뒤에 쓰세요",
                (int)(at - start), text + start);
    }
    AUTO_FREE CodePointRange *joined = code_point_ranges_join(ranges, &count);
    for (size_t i = 0; i < count; i++)
        for (int32_t c = joined[i].first; c <= joined[i].last; c++)
            *ARRAY_PUSH(constraint->alphabet, constraint->alphabet_size) = (uint32_t)c;
    return true;
}

bool rule_read_pattern(const ConstraintReader *reader, json_t *raw, Type type,
                       Constraint *constraint) {
    (void)type;
    const char *text = json_whole_text(raw);
    if (!text)
        return fail_input(reader->error, "expected text, such as \"<00..23>:<00..59>\"",
                          "\"<00..23>:<00..59>\" 같은 문자열이어야 합니다");
    constraint->pattern = pattern_parse(text, reader->error);
    return constraint->pattern != NULL;
}

bool rule_read_one_of(const ConstraintReader *reader, json_t *raw, Type type,
                      Constraint *constraint) {
    Type list = {type.scalar, 1};
    if (json_is_string(raw))
        return read_link(reader, raw, list, &constraint->one_of_parameter);
    if (json_array_size(raw) == 0)
        return fail_input(reader->error,
                          "expected an array of at least one value, or the name of a parameter",
                          "값이 하나 이상 있는 배열이나 매개변수의 이름이어야 합니다");
    constraint->one_of = value_from_json(raw, list, reader->error);
    value_table_add_elements(&constraint->one_of_table, constraint->one_of);
    return constraint->one_of != NULL;
}

/* `alphabet` and `pattern` have been read. In a table's column, the key compares the rows. */
bool rule_read_unique(const ConstraintReader *reader, json_t *raw, Type type,
                      Constraint *constraint) {
    if (type.depth > 0 || (reader->row && reader->depth == MAX_DEPTH))
        return reader_read_flag(reader, raw, &constraint->unique);
    constraint->most_letters = letters_most_different(constraint);
    return reader_read_flag(reader, raw, &constraint->unique_letters);
}

bool rule_read_sorted(const ConstraintReader *reader, json_t *raw, Type type,
                      Constraint *constraint) {
    static const char *const ORDERS[] = {"ascending", "descending", NULL};
    (void)type;
    size_t order = 0;
    if (!read_word(reader, raw, ORDERS, &order))
        return false;
    constraint->sorted = order == 0 ? SORT_ASCENDING : SORT_DESCENDING;
    return true;
}

bool rule_read_distinct(const ConstraintReader *reader, json_t *raw, Type type,
                        Constraint *constraint) {
    (void)type;
    if (json_is_boolean(raw))
        return fail_input(reader->error,
                          "expected how many different values, such as [1, 99]; if all must "
                          "differ, write \"unique\": true",
                          "[1, 99]처럼 서로 다른 값의 개수를 쓰세요. 모두 달라야 한다면 "
                          "\"unique\": true로 쓰세요");
    return reader_read_count(reader, raw, &constraint->distinct);
}

bool rule_read_drawn_from(const ConstraintReader *reader, json_t *raw, Type type,
                          Constraint *constraint) {
    return read_link(reader, raw, type, &constraint->drawn_from);
}

bool rule_read_substring_of(const ConstraintReader *reader, json_t *raw, Type type,
                            Constraint *constraint) {
    return read_link(reader, raw, type, &constraint->substring_of);
}

/* `items` and `drawn_from` have been read. */
bool rule_read_permutation(const ConstraintReader *reader, json_t *raw, Type type,
                           Constraint *constraint) {
    constraint->permutation = !json_is_false(raw);
    if (!constraint->permutation)
        return true;
    if (constraint->drawn_from.present)
        return fail_input(reader->error, "it cannot go with \"drawn_from\"; keep one of them",
                          "\"drawn_from\"과 함께 쓸 수 없습니다. 하나만 남기세요");
    if (!json_is_true(raw))
        return read_link(reader, raw, type, &constraint->drawn_from);
    const Interval *range = &constraint->items->range;
    Dependencies uses = {0};
    interval_dependencies(range, &uses);
    return (range->present && type.scalar != SCALAR_DOUBLE && !range->multiple_of && !uses.index) ||
           fail_input(reader->error,
                      "true needs one plain range of integers, as in \"items\": {\"range\": [1, "
                      "\"n\"]}",
                      "true로 쓰려면 \"items\": {\"range\": [1, \"n\"]}처럼 정수의 범위 하나가 "
                      "있어야 합니다");
}

static bool read_nodes(const ConstraintReader *reader, json_t *raw, Scalar scalar,
                       Interval *nodes) {
    if (!raw)
        return fail_input(reader->error, "this key is missing; expected [1, \"n\"] or the like",
                          "이 키가 없습니다. [1, \"n\"]처럼 쓰세요");
    return reader_read_interval(reader, raw, scalar, nodes) && reader_refuse_sizes(reader, nodes);
}

static bool read_graph_kind(const ConstraintReader *reader, const json_t *raw, GraphRule *graph) {
    static const char *const KINDS[] = {"any", "connected", "tree", "acyclic", NULL};
    size_t kind = GRAPH_ANY;
    if (raw && !read_word(reader, raw, KINDS, &kind))
        return false;
    graph->kind = (GraphKind)kind;
    bool is_acyclic = kind == GRAPH_TREE || kind == GRAPH_ACYCLIC;
    bool may_repeat = kind == GRAPH_ACYCLIC && graph->directed;
    if (is_acyclic && (graph->loops || (graph->repeats && !may_repeat)))
        return fail_input(reader->error, "\"%s\" cannot go with \"%s\", which would make a cycle",
                          "\"%s\"에는 사이클을 만드는 \"%s\"를 쓸 수 없습니다", KINDS[kind],
                          graph->loops ? "loops" : "repeats");
    return true;
}

bool rule_read_graph(const ConstraintReader *reader, json_t *raw, Type type,
                     Constraint *constraint) {
    static const char *const KEYS[] = {"directed", "loops", "repeats", "nodes", "kind", NULL};
    GraphRule *graph = &constraint->graph;
    bool *flags[] = {&graph->directed, &graph->loops, &graph->repeats}; /* as KEYS begins */
    if (!json_is_object(raw))
        return fail_input(reader->error,
                          "expected an object, such as {\"nodes\": [1, \"n\"], \"kind\": \"tree\"}",
                          "{\"nodes\": [1, \"n\"], \"kind\": \"tree\"} 같은 객체여야 합니다");
    if (!json_check_keys(raw, KEYS, reader->error))
        return false;
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (!reader_read_flag(reader, json_object_get(raw, KEYS[i]), flags[i]))
            return fail_at(reader->error, "%s", KEYS[i]);
    if (!read_nodes(reader, json_object_get(raw, "nodes"), type.scalar, &graph->nodes))
        return fail_at(reader->error, "nodes");
    graph->present = true;
    return read_graph_kind(reader, json_object_get(raw, "kind"), graph) ||
           fail_at(reader->error, "kind");
}
