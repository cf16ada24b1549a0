/* Checking `contains`, `sum`, `total_length`, `except` and `substring_of`. */
#include "base/text.h"
#include "problem/constraint_check.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool tally_counts_letter(const ValueTally *tally, uint32_t letter) {
    const Constraint *rule = tally->rule;
    return rule->alphabet && bsearch(&letter, rule->alphabet, rule->alphabet_size, sizeof letter,
                                     text_compare_code_points);
}

bool tally_counts_value(const ValueTally *tally, const json_t *value) {
    const Constraint *rule = tally->rule;
    const Interval *range = &rule->range;
    if (rule->alphabet ||
        (rule->one_of && value_table_find(&rule->one_of_table, value) == VALUE_ABSENT))
        return false;
    if (json_is_real(value))
        return !range->present || (json_real_value(value) >= range->low.real &&
                                   json_real_value(value) <= range->high.real);
    int64_t integer = json_integer_value(value);
    return interval_allows_remainder(range, integer) &&
           (!range->present || (integer >= range->low.integer && integer <= range->high.integer));
}

int64_t tally_count(const ValueTally *tally, const json_t *value) {
    int64_t count = 0;
    if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++)
            count += tally_count(tally, json_array_get(value, i));
        return count;
    }
    if (!tally->rule->alphabet)
        return tally_counts_value(tally, value);
    const char *text = json_string_value(value);
    for (size_t at = 0, size = json_string_length(value); at < size;)
        count += tally_counts_letter(tally, (uint32_t)text_next(text, size, &at));
    return count;
}

static bool check_tally(const InputCheck *check, const ValueTally *tally, const json_t *value) {
    int64_t count = tally_count(tally, value);
    if (count < tally->at_least)
        fail_input(check->error, "contains %" PRId64 " of %s, but must contain at least %" PRId64,
                   "%" PRId64 "개가 %s에 해당합니다 (허용: %" PRId64 "개 이상)", count, tally->text,
                   tally->at_least);
    else if (count > tally->at_most)
        fail_input(check->error, "contains %" PRId64 " of %s, but must contain at most %" PRId64,
                   "%" PRId64 "개가 %s에 해당합니다 (허용: %" PRId64 "개 이하)", count, tally->text,
                   tally->at_most);
    else
        return true;
    return check_fail(check);
}

/* Adds up the upper and the lower halves of the integers apart, so that neither overflows. */
static void add_halves(const json_t *value, int64_t *upper, int64_t *lower) {
    *upper += json_integer_value(value) / (INT64_C(1) << 32);
    *lower += json_integer_value(value) % (INT64_C(1) << 32);
    for (size_t i = 0; i < json_array_size(value); i++)
        add_halves(json_array_get(value, i), upper, lower);
}

static long double sum_of(const json_t *array) {
    int64_t upper = 0, lower = 0;
    add_halves(array, &upper, &lower);
    return (long double)upper * (INT64_C(1) << 32) + lower;
}

static size_t total_length_of(const json_t *array) {
    size_t total = 0;
    for (size_t i = 0; i < json_array_size(array); i++)
        total += constraint_length_of(json_array_get(array, i));
    return total;
}

bool check_totals(InputCheck *check, const Constraint *constraint, const json_t *value) {
    for (size_t i = 0; i < constraint->tally_count; i++)
        if (!check_tally(check, &constraint->contains[i], value))
            return false;
    return (!constraint->sum.present ||
            check_interval(check, &constraint->sum, QUANTITY_SUM, sum_of(value))) &&
           (!constraint->total_length.present ||
            check_interval(check, &constraint->total_length, QUANTITY_TOTAL_LENGTH,
                           total_length_of(value)));
}

static bool check_except(const InputCheck *check, const Interval *except, int64_t value) {
    PossibleValues excluded = {0};
    if (!check_resolve(check, &except->low, false, &excluded))
        return false;
    if (excluded.low != value)
        return true;
    fail_input(check->error, "is %" PRId64 ", but must not be ",
               "값이 %" PRId64 "입니다 (제외하는 값: ", value);
    check_append_interval(check, except, false);
    fail_append_with(check->error, (Translation){"", ")"});
    return check_fail(check);
}

static bool check_substring(const InputCheck *check, size_t parameter, const json_t *part) {
    const json_t *whole = json_array_get(check->bindings.input, parameter);
    if (memmem(json_string_value(whole), json_string_length(whole), json_string_value(part),
               json_string_length(part)))
        return true;
    AUTO_FREE char *text = json_excerpt(part, CHECK_EXCERPT_BYTES);
    fail_input(check->error, "is %s, but must be a substring of %s",
               "값이 %s입니다 (허용: %s의 부분 문자열)", text,
               check->signature->parameters[parameter].name);
    return check_fail(check);
}

bool check_against_others(const InputCheck *check, const Constraint *constraint,
                          const json_t *value) {
    for (size_t i = 0; i < constraint->except_count; i++)
        if (!check_except(check, &constraint->except[i], json_integer_value(value)))
            return false;
    return !constraint->substring_of.present ||
           check_substring(check, constraint->substring_of.index, value);
}
