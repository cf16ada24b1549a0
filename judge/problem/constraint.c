/* Checking an input against the constraints.
 *
 * An input does not state the values of the sizes. Each starts with every value that its bounds
 * allow, and each use narrows it; the input is legal if some value is left for all of them. */
#include "problem/constraint.h"

#include "base/text.h"
#include "problem/value.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { EXCERPT_BYTES = 40 };

/* The values that a bound or a size may still have, both ends included. A long double holds every
 * long and every double exactly. */
typedef struct PossibleValues {
    long double low, high;
} PossibleValues;

typedef struct InputCheck {
    const Constraints *constraints;
    const Signature *signature;
    const json_t *input;
    PossibleValues sizes[MAX_SIZES];
    ValuePath path; /* of the value being checked */
    Error *error;
} InputCheck;

static PossibleValues possible_values(const InputCheck *check, const Bound *bound, bool real) {
    if (bound->kind == BOUND_SIZE)
        return check->sizes[bound->index];
    long double value = real ? (long double)bound->real : (long double)bound->integer;
    if (bound->kind == BOUND_PARAMETER)
        value = json_integer_value(json_array_get(check->input, bound->index));
    return (PossibleValues){value, value};
}

static void write_bound(Buffer *out, const InputCheck *check, const Bound *bound, bool real) {
    PossibleValues values = possible_values(check, bound, real);
    if (bound->kind == BOUND_NUMBER) {
        buffer_printf(out, real ? "%.15Lg" : "%.0Lf", values.low);
        return;
    }
    const char *name = bound->kind == BOUND_SIZE ? check->constraints->sizes[bound->index].name
                                                 : check->signature->parameters[bound->index].name;
    if (values.low == values.high)
        buffer_printf(out, "%s (= %.0Lf)", name, values.low);
    else
        buffer_printf(out, "%s (%.0Lf..%.0Lf)", name, values.low, values.high);
}

static bool fail_interval(const InputCheck *check, const Interval *interval, const json_t *value) {
    AUTO_BUFFER low = {0};
    AUTO_BUFFER high = {0};
    write_bound(&low, check, &interval->low, json_is_real(value));
    write_bound(&high, check, &interval->high, json_is_real(value));
    bool is_exact = strcmp(low.data, high.data) == 0;
    AUTO_FREE char *number = json_is_number(value) ? json_excerpt(value, EXCERPT_BYTES) : NULL;
    size_t length =
        json_array_size(value) + text_length(json_string_value(value), json_string_length(value));
    if (number && is_exact)
        fail_input(check->error, "is %s, but must be %s", "값이 %s입니다 (허용: %s)", number,
                   low.data);
    else if (number)
        fail_input(check->error, "is %s, but must be %s to %s", "값이 %s입니다 (허용: %s ~ %s)",
                   number, low.data, high.data);
    else if (is_exact)
        fail_input(check->error, "has length %zu, but must have %s", "길이가 %zu입니다 (허용: %s)",
                   length, low.data);
    else
        fail_input(check->error, "has length %zu, but must have %s to %s",
                   "길이가 %zu입니다 (허용: %s ~ %s)", length, low.data, high.data);
    return value_fail_at(check->error, &check->path);
}

/* `measure` is the value itself for a number, and otherwise its length. A size that the interval
 * names is narrowed to the values that allow it. */
static bool check_interval(InputCheck *check, const Interval *interval, long double measure,
                           const json_t *value) {
    if (!interval->present)
        return true;
    const Bound *low = &interval->low, *high = &interval->high;
    bool real = json_is_real(value);
    if (measure < possible_values(check, low, real).low ||
        measure > possible_values(check, high, real).high)
        return fail_interval(check, interval, value);
    if (low->kind == BOUND_SIZE && measure < check->sizes[low->index].high)
        check->sizes[low->index].high = floorl(measure);
    if (high->kind == BOUND_SIZE && measure > check->sizes[high->index].low)
        check->sizes[high->index].low = ceill(measure);
    return true;
}

static bool check_string(InputCheck *check, const Constraint *constraint, const json_t *string) {
    const char *text = json_string_value(string);
    size_t size = json_string_length(string);
    for (size_t at = 0; constraint->alphabet && at < size;) {
        size_t start = at;
        uint32_t c = (uint32_t)text_next(text, size, &at);
        if (!bsearch(&c, constraint->alphabet, constraint->alphabet_size, sizeof c,
                     text_compare_code_points)) {
            fail_input(check->error, "holds \"%.*s\", which is not in its alphabet",
                       "허용되지 않는 문자 \"%.*s\"이(가) 있습니다", (int)(at - start),
                       text + start);
            return value_fail_at(check->error, &check->path);
        }
    }
    return check_interval(check, &constraint->length, text_length(text, size), string);
}

static bool check_unique(const InputCheck *check, const json_t *array) {
    size_t count = json_array_size(array), capacity = 2 * count + 1;
    AUTO_FREE size_t *slots = xcalloc(capacity, sizeof *slots); /* a hash set of index + 1 */
    for (size_t i = 0; i < count; i++) {
        const json_t *element = json_array_get(array, i);
        size_t slot = value_hash(element) % capacity;
        while (slots[slot] && !json_equal(json_array_get(array, slots[slot] - 1), element))
            slot = (slot + 1) % capacity;
        if (slots[slot]) {
            AUTO_FREE char *text = json_excerpt(element, EXCERPT_BYTES);
            fail_input(check->error, "[%zu] and [%zu] are both %s, but the elements must be unique",
                       "[%zu]와 [%zu]가 모두 %s입니다 (중복 불가)", slots[slot] - 1, i, text);
            return value_fail_at(check->error, &check->path);
        }
        slots[slot] = i + 1;
    }
    return true;
}

static bool check_value(InputCheck *check, const Constraint *constraint, const json_t *value) {
    if (json_is_integer(value))
        return check_interval(check, &constraint->range, json_integer_value(value), value);
    if (json_is_real(value))
        return check_interval(check, &constraint->range, json_real_value(value), value);
    if (json_is_string(value))
        return check_string(check, constraint, value);
    if (!json_is_array(value) || !constraint->items)
        return true;
    size_t count = json_array_size(value);
    if (!check_interval(check, &constraint->length, count, value))
        return false;
    int level = check->path.depth++;
    for (size_t i = 0; i < count; i++) {
        check->path.indexes[level] = i;
        if (!check_value(check, constraint->items, json_array_get(value, i)))
            return false;
    }
    check->path.depth--;
    return !constraint->unique || check_unique(check, value);
}

/* Narrows a size to what its own bounds allow, and then the sizes that those bounds name to what it
 * allows. */
static void narrow_size(InputCheck *check, size_t index) {
    const Interval *interval = &check->constraints->sizes[index].interval;
    PossibleValues *size = &check->sizes[index];
    size->low = fmaxl(size->low, possible_values(check, &interval->low, false).low);
    size->high = fminl(size->high, possible_values(check, &interval->high, false).high);
    if (interval->low.kind == BOUND_SIZE) {
        PossibleValues *below = &check->sizes[interval->low.index];
        below->high = fminl(below->high, size->high);
    }
    if (interval->high.kind == BOUND_SIZE) {
        PossibleValues *above = &check->sizes[interval->high.index];
        above->low = fmaxl(above->low, size->low);
    }
}

/* False when some size has no value left. */
static bool narrow_sizes(InputCheck *check) {
    size_t count = check->constraints->size_count;
    for (size_t pass = 0; pass < count; pass++)
        for (size_t i = 0; i < count; i++)
            narrow_size(check, i);
    for (size_t i = count; i-- > 0;) {
        const PossibleValues *size = &check->sizes[i];
        if (size->low > size->high)
            return fail_input(check->error,
                              "the size %s would have to be at least %.0Lf and at most %.0Lf",
                              "크기 %s이(가) %.0Lf 이상이면서 %.0Lf 이하여야 합니다",
                              check->constraints->sizes[i].name, size->low, size->high);
    }
    return true;
}

bool constraints_check(const Constraints *constraints, const Signature *signature,
                       const json_t *input, Error *error) {
    if (!constraints->stated)
        return true;
    InputCheck check = {
        .constraints = constraints, .signature = signature, .input = input, .error = error};
    for (size_t i = 0; i < constraints->size_count; i++)
        check.sizes[i] = (PossibleValues){INT32_MIN, INT32_MAX};
    if (!narrow_sizes(&check))
        return false;
    for (size_t i = 0; i < signature->count; i++) {
        check.path.parameter = signature->parameters[i].name;
        if (!check_value(&check, &constraints->parameters[i], json_array_get(input, i)))
            return false;
    }
    return narrow_sizes(&check);
}
