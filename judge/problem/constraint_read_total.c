/* Reading `contains`, `sum`, `total_length` and `except`. */
#include "problem/constraint_reader.h"

enum { RULE_EXCERPT_BYTES = 200 };

bool rule_read_sum(const ConstraintReader *reader, json_t *raw, Type type, Constraint *constraint) {
    (void)type;
    return reader_read_interval(reader, raw, SCALAR_LONG, &constraint->sum) &&
           reader_refuse_sizes(reader, &constraint->sum);
}

bool rule_read_total_length(const ConstraintReader *reader, json_t *raw, Type type,
                            Constraint *constraint) {
    (void)type;
    return reader_read_count(reader, raw, &constraint->total_length) &&
           reader_refuse_sizes(reader, &constraint->total_length);
}

bool rule_read_except(const ConstraintReader *reader, json_t *raw, Type type,
                      Constraint *constraint) {
    size_t count = json_array_size(raw);
    if (count == 0 || count > MAX_EXCEPTIONS)
        return fail_input(reader->error, "expected an array of 1 to %d bounds, such as [0, \"n\"]",
                          "[0, \"n\"]처럼 경곗값 1~%d개의 배열이어야 합니다", MAX_EXCEPTIONS);
    constraint->except = xcalloc(count, sizeof *constraint->except);
    constraint->except_count = count;
    for (size_t i = 0; i < count; i++) {
        AUTO_JSON *both = json_pack("[OO]", json_array_get(raw, i), json_array_get(raw, i));
        if (!reader_read_interval(reader, both, type.scalar, &constraint->except[i]) ||
            !reader_refuse_sizes(reader, &constraint->except[i]))
            return fail_at(reader->error, "[%zu]", i);
    }
    return true;
}

static bool read_limit(const ConstraintReader *reader, const json_t *entry, const char *key,
                       int64_t *limit) {
    const json_t *raw = json_object_get(entry, key);
    if (!raw)
        return true;
    *limit = json_integer_value(raw);
    return (json_is_integer(raw) && *limit >= 0 && *limit <= INT32_MAX) ||
           fail_input(reader->error, "%s: expected a count, such as 1",
                      "%s: 1 같은 개수여야 합니다", key);
}

static bool read_limits(const ConstraintReader *reader, const json_t *entry, ValueTally *tally) {
    tally->at_least = json_object_get(entry, "at_most") ? 0 : 1;
    tally->at_most = INT64_MAX;
    if (!read_limit(reader, entry, "at_least", &tally->at_least) ||
        !read_limit(reader, entry, "at_most", &tally->at_most))
        return false;
    return tally->at_least <= tally->at_most ||
           fail_input(reader->error, "\"at_least\" is above \"at_most\"",
                      "\"at_least\"가 \"at_most\"보다 큽니다");
}

static bool names_anything(const Constraint *rule) {
    return rule->one_of_parameter.present || rule->range.low.kind != BOUND_NUMBER ||
           rule->range.high.kind != BOUND_NUMBER;
}

/* `keys` is the entry without its limits. A bool has no rules elsewhere, but here it has `one_of`.
 */
static bool read_counted(const ConstraintReader *reader, json_t *keys, Type leaf,
                         RuleReader *read_keys, Constraint *rule) {
    json_t *one_of = json_object_get(keys, "one_of");
    size_t count = json_object_size(keys);
    if (count == 0 || (json_object_get(keys, "alphabet") && count > 1))
        return fail_input(reader->error,
                          "say what is counted: characters with \"alphabet\" alone, or values with "
                          "\"one_of\", \"range\" or \"multiple_of\"",
                          "셀 대상을 쓰세요. 문자는 \"alphabet\"만으로, 값은 \"one_of\", "
                          "\"range\", \"multiple_of\"로 씁니다");
    bool is_read =
        leaf.scalar == SCALAR_BOOL && one_of && count == 1
            ? rule_read_one_of(reader, one_of, leaf, rule) || fail_at(reader->error, "one_of")
            : read_keys(reader, keys, leaf, rule);
    return is_read && (!names_anything(rule) ||
                       fail_input(reader->error, "what is counted takes plain values, and no names",
                                  "셀 대상에는 이름이 아닌 값만 쓸 수 있습니다"));
}

static bool read_tally(const ConstraintReader *reader, const json_t *entry, Type leaf,
                       RuleReader *read_keys, ValueTally *tally) {
    static const char *const KEYS[] = {"alphabet",  "one_of",   "range",   "multiple_of",
                                       "remainder", "at_least", "at_most", NULL};
    if (!json_is_object(entry))
        return fail_input(reader->error, "expected an object, such as {\"one_of\": [0]}",
                          "{\"one_of\": [0]} 같은 객체여야 합니다");
    AUTO_JSON *keys = json_deep_copy(entry);
    json_object_del(keys, "at_least");
    json_object_del(keys, "at_most");
    tally->text = json_excerpt(keys, RULE_EXCERPT_BYTES);
    return json_check_keys(entry, KEYS, reader->error) && read_limits(reader, entry, tally) &&
           read_counted(reader, keys, leaf, read_keys, tally->rule);
}

bool reader_read_tallies(const ConstraintReader *reader, const json_t *raw, Type type,
                         RuleReader *read_keys, Constraint *constraint) {
    size_t count = json_array_size(raw);
    if (count == 0 || count > MAX_TALLIES)
        return fail_input(reader->error,
                          "expected an array of 1 to %d objects, such as [{\"one_of\": [0]}]",
                          "[{\"one_of\": [0]}]처럼 객체 1~%d개의 배열이어야 합니다", MAX_TALLIES);
    constraint->contains = xcalloc(count, sizeof *constraint->contains);
    for (size_t i = 0; i < count; i++) {
        ValueTally *tally = &constraint->contains[constraint->tally_count++];
        tally->rule = xcalloc(1, sizeof *tally->rule);
        if (!read_tally(reader, json_array_get(raw, i), (Type){type.scalar, 0}, read_keys, tally))
            return fail_at(reader->error, "[%zu]", i);
        if (type.depth == 0 && !tally->rule->alphabet)
            return fail_input(reader->error,
                              "[%zu]: a string contains characters; count them with \"alphabet\"",
                              "[%zu]: 문자열에서는 \"alphabet\"으로 문자를 세세요", i);
    }
    return true;
}
