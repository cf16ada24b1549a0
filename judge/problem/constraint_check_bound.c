/* Checking numbers and lengths against their bounds.
 *
 * An input does not state the values of the sizes. Each starts with every value that its bounds
 * allow, and each use narrows it; the input is legal if some value is left for all of them. */
#include "problem/constraint_check.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

bool check_fail(const InputCheck *check) {
    return value_fail_at(check->error, &check->path);
}

bool check_resolve(const InputCheck *check, const Bound *bound, bool real, PossibleValues *values) {
    if (bound->kind == BOUND_SIZE) {
        PossibleValues size = check->sizes[bound->index];
        *values = (PossibleValues){size.low + bound->integer, size.high + bound->integer};
        return true;
    }
    int64_t integer = bound->integer;
    if (bound->kind != BOUND_NUMBER &&
        !bound_evaluate(bound, &check->bindings, &integer, check->error)) {
        fail_within(check->error, "the bound \"%s\"", "경곗값 \"%s\"", bound->text);
        return check_fail(check);
    }
    long double value = real && bound->kind == BOUND_NUMBER ? (long double)bound->real : integer;
    *values = (PossibleValues){value, value};
    return true;
}

static void write_bound(Buffer *out, const InputCheck *check, const Bound *bound, bool real) {
    PossibleValues values = {0};
    check_resolve(check, bound, real, &values);
    if (bound->kind == BOUND_NUMBER) {
        buffer_printf(out, real ? "%.15Lg" : "%.0Lf", values.low);
        return;
    }
    const char *name = bound->text;
    if (!name)
        name = bound->kind == BOUND_SIZE ? check->constraints->sizes[bound->index].name
                                         : check->signature->parameters[bound->index].name;
    if (values.low == values.high)
        buffer_printf(out, "%s (= %.0Lf)", name, values.low);
    else
        buffer_printf(out, "%s (%.0Lf..%.0Lf)", name, values.low, values.high);
}

void check_append_interval(const InputCheck *check, const Interval *interval, bool real) {
    AUTO_BUFFER low = {0};
    AUTO_BUFFER high = {0};
    write_bound(&low, check, &interval->low, real);
    write_bound(&high, check, &interval->high, real);
    if (interval->low.is_open)
        fail_append(check->error, "at most %s", "%s 이하", high.data);
    else if (strcmp(low.data, high.data) == 0)
        fail_append_with(check->error, (Translation){low.data, low.data});
    else
        fail_append(check->error, "%s to %s", "%s부터 %s까지", low.data, high.data);
}

/* Begins a message that goes on with what is allowed, and ends with end_refusal. */
static void begin_refusal(Error *error, Quantity quantity, long double measure) {
    if (quantity == QUANTITY_SUM) { /* which may be beyond a long */
        fail_input(error, "the sum is %.0Lf, but must be ", "합이 %.0Lf입니다 (허용: ", measure);
        return;
    }
    AUTO_JSON *number =
        quantity == QUANTITY_REAL ? json_real((double)measure) : json_integer((json_int_t)measure);
    AUTO_FREE char *text = json_excerpt(number, CHECK_EXCERPT_BYTES);
    if (quantity == QUANTITY_LENGTH)
        fail_input(error, "has length %s, but must have ", "길이가 %s입니다 (허용: ", text);
    else if (quantity == QUANTITY_TOTAL_LENGTH)
        fail_input(error, "the total length is %s, but must be ",
                   "길이의 합이 %s입니다 (허용: ", text);
    else if (quantity == QUANTITY_DISTINCT)
        fail_input(error, "the number of distinct values is %s, but must be ",
                   "서로 다른 값이 %s개입니다 (허용: ", text);
    else
        fail_input(error, "is %s, but must be ", "값이 %s입니다 (허용: ", text);
}

static bool end_refusal(const InputCheck *check) {
    fail_append_with(check->error, (Translation){"", ")"});
    return check_fail(check);
}

static bool check_multiple(const InputCheck *check, const Interval *interval, Quantity quantity,
                           long double measure) {
    if (!interval->multiple_of || interval_allows_remainder(interval, (int64_t)measure))
        return true;
    Error *error = check->error;
    begin_refusal(error, quantity, measure);
    if (quantity == QUANTITY_LENGTH)
        fail_append(error, "a length that is ", "길이가 ");
    if (interval->multiple_of == 2 && interval->remainder)
        fail_append(error, "odd", "홀수");
    else if (interval->multiple_of == 2)
        fail_append(error, "even", "짝수");
    else
        fail_append(error, "a multiple of %" PRId64, "%" PRId64 "의 배수", interval->multiple_of);
    if (interval->multiple_of != 2 && interval->remainder)
        fail_append(error, " plus %" PRId64, "에 %" PRId64 "을(를) 더한 수", interval->remainder);
    return end_refusal(check);
}

/* These narrow the size that a bound names, if it names one. */
static void keep_at_most(InputCheck *check, const Bound *bound, long double limit) {
    if (bound->kind == BOUND_SIZE && limit - bound->integer < check->sizes[bound->index].high)
        check->sizes[bound->index].high = floorl(limit - bound->integer);
}

static void keep_at_least(InputCheck *check, const Bound *bound, long double limit) {
    if (bound->kind == BOUND_SIZE && limit - bound->integer > check->sizes[bound->index].low)
        check->sizes[bound->index].low = ceill(limit - bound->integer);
}

bool check_interval(InputCheck *check, const Interval *interval, Quantity quantity,
                    long double measure) {
    if (!interval->present)
        return check_multiple(check, interval, quantity, measure);
    bool real = quantity == QUANTITY_REAL;
    PossibleValues low = {0}, high = {0};
    if (!check_resolve(check, &interval->low, real, &low) ||
        !check_resolve(check, &interval->high, real, &high))
        return false;
    if (measure < low.low || measure > high.high) {
        begin_refusal(check->error, quantity, measure);
        check_append_interval(check, interval, real);
        return end_refusal(check);
    }
    keep_at_most(check, &interval->low, measure);
    keep_at_least(check, &interval->high, measure);
    return check_multiple(check, interval, quantity, measure);
}

/* Narrows a size to what its own bounds allow, and then the sizes that those bounds name to what it
 * allows. */
static bool narrow_size(InputCheck *check, size_t index) {
    const Interval *interval = &check->constraints->sizes[index].interval;
    PossibleValues *size = &check->sizes[index], low = {0}, high = {0};
    check->path.parameter = check->constraints->sizes[index].name;
    if (!check_resolve(check, &interval->low, false, &low) ||
        !check_resolve(check, &interval->high, false, &high))
        return false;
    size->low = fmaxl(size->low, low.low);
    size->high = fminl(size->high, high.high);
    keep_at_most(check, &interval->low, size->high);
    keep_at_least(check, &interval->high, size->low);
    return true;
}

bool check_sizes(InputCheck *check) {
    size_t count = check->constraints->size_count;
    for (size_t pass = 0; pass < count; pass++)
        for (size_t i = 0; i < count; i++)
            if (!narrow_size(check, i))
                return false;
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

bool check_requirements(const InputCheck *check) {
    for (size_t i = 0; i < check->constraints->requirement_count; i++) {
        const Requirement *requirement = &check->constraints->requirements[i];
        int64_t left = 0, right = 0;
        if (!expression_evaluate(requirement->left, &check->bindings, &left, check->error) ||
            !expression_evaluate(requirement->right, &check->bindings, &right, check->error))
            return fail_at(check->error, "%s", requirement->text);
        if (!relation_holds(requirement->relation, left, right))
            return fail_input(check->error,
                              "%s must hold, but its sides are %" PRId64 " and %" PRId64,
                              "%s 조건을 어깁니다 (좌변: %" PRId64 ", 우변: %" PRId64 ")",
                              requirement->text, left, right);
    }
    return true;
}
