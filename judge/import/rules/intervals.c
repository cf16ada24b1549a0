#include "import/rules/intervals.h"

#include "base/text.h"
#include "import/rules/amount.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *const RESERVED[] = {"index", "len", "min", "max", NULL};

static void make_unused(const Signature *signature, char name[MAX_WORD_BYTES]) {
    size_t size = strlen(name);
    while (size + 1 < MAX_WORD_BYTES &&
           (signature_has(signature, name) || text_is_among(name, RESERVED))) {
        name[size++] = '_';
        name[size] = '\0';
    }
}

bool intervals_size_name(Bounds *bounds, Referent length, char name[MAX_WORD_BYTES]) {
    const Bounded *bounded = bounds_find(bounds, length);
    if (!bounded || !bounded->shared || bounded->exact ||
        bounded->numbers[SIDE_LOW] == bounded->numbers[SIDE_HIGH])
        return false;
    size_t earlier = 0;
    for (const Bounded *other = bounds->items; other < bounded; other++)
        earlier += other->shared && !other->exact;
    snprintf(name, MAX_WORD_BYTES, earlier ? "W%zu" : "W", earlier + 1);
    make_unused(bounds->reading->signature, name);
    return true;
}

void intervals_column_name(const Bounds *bounds, Referent column, char name[MAX_WORD_BYTES]) {
    const Fact *labels = reading_find_fact(bounds->reading, FACT_COLUMNS, referent_parent(column));
    const char *label =
        labels ? json_string_value(json_array_get(labels->value, (size_t)column.column)) : NULL;
    if (!label || !scan_name(&label, name) || *label || *name == 'W')
        snprintf(name, MAX_WORD_BYTES, "column%d", column.column);
    make_unused(bounds->reading->signature, name);
}

static bool write_end(Bounds *bounds, const Amount *amount, Buffer *out) {
    char name[MAX_WORD_BYTES];
    if (amount_write(bounds->reading, amount, out))
        return true;
    if (amount->referent.column != NOWHERE)
        intervals_column_name(bounds, amount->referent, name);
    else if (!intervals_size_name(bounds, amount->referent, name))
        return false;
    buffer_puts(out, name);
    if (amount->number != 0)
        buffer_printf(out, " %c %.0Lf", amount->number < 0 ? '-' : '+', fabsl(amount->number));
    return true;
}

/* Whether a named end is never beyond the number, which then need not be written. */
static bool is_number_implied(Bounds *bounds, const Bounded *bounded, int side) {
    for (size_t i = 0; i < bounded->named_counts[side]; i++) {
        const Amount *end = &bounded->named[side][i];
        const Bounded *other =
            end->kind == AMOUNT_REFERENT ? bounds_find(bounds, end->referent) : NULL;
        long double reach = other ? other->numbers[side] + end->number : NAN;
        if (side == SIDE_LOW ? reach >= bounded->numbers[side] : reach <= bounded->numbers[side])
            return true;
    }
    return false;
}

static json_t *number_to_json(const Reading *reading, Referent referent, long double number) {
    Scalar scalar = referent_type(reading, referent).scalar;
    if (scalar == SCALAR_DOUBLE)
        return json_real((double)number);
    long double most = scalar == SCALAR_LONG ? INT64_MAX : INT32_MAX;
    long double least = referent.aspect == ASPECT_VALUE ? -most - 1 : 0;
    return json_integer((json_int_t)fmaxl(least, fminl(most, number)));
}

/* NULL when the side is open. */
static json_t *end_to_json(Bounds *bounds, const Bounded *bounded, int side) {
    size_t count = bounded->named_counts[side];
    long double number = bounded->numbers[side];
    if (count == 0)
        return isinf(number) ? NULL : number_to_json(bounds->reading, bounded->referent, number);
    bool has_number = !isinf(number) && !is_number_implied(bounds, bounded, side);
    AUTO_BUFFER text = {0};
    for (size_t i = 1; i < count + has_number; i++)
        buffer_puts(&text, side == SIDE_LOW ? "max(" : "min(");
    if (has_number)
        buffer_printf(&text, "%.0Lf", number);
    for (size_t i = 0; i < count; i++) {
        buffer_puts(&text, i + has_number > 0 ? ", " : "");
        write_end(bounds, &bounded->named[side][i], &text);
        buffer_puts(&text, i + has_number > 0 ? ")" : "");
    }
    return json_string(buffer_text(&text));
}

/* 1 or 0, unless an example goes below that. Trials use it, as stress will use its own guess. */
static json_t *guess_low_end(const Reading *reading, const Bounded *bounded) {
    AUTO_JSON *values = reading_example_values(reading, bounded->referent);
    long double least = 1, high = bounded->numbers[SIDE_HIGH];
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *value = json_array_get(values, i);
        least = fminl(least, bounded->referent.aspect == ASPECT_VALUE
                                 ? json_number_value(value)
                                 : (double)constraint_length_of(value));
    }
    if (least < 0 || high < least)
        least = isinf(high) ? least : fminl(least, -fabsl(high));
    return number_to_json(reading, bounded->referent, floorl(least));
}

static void leave_out(Reading *reading, Referent referent) {
    for (Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++)
        if (fact->kind <= FACT_SAME_LENGTH && (bounds_fact_applies(fact, referent) ||
                                               (fact->amount.kind == AMOUNT_REFERENT &&
                                                referent_equal(fact->amount.referent, referent))))
            fact->expressed = false;
}

static bool require_low_end(Bounds *bounds, Referent referent, const json_t *low) {
    AUTO_BUFFER text = {0};
    Amount name = amount_of(referent);
    if (referent.aspect == ASPECT_DISTINCT || !amount_write(bounds->reading, &name, &text))
        return false;
    buffer_puts(&text, " >= ");
    if (json_is_string(low))
        buffer_puts(&text, json_string_value(low));
    else
        json_write(&text, low);
    return json_array_append_new(bounds->require, json_string(text.data)) == 0;
}

json_t *intervals_make(Bounds *bounds, Referent referent, bool open_ended) {
    const Bounded *bounded = bounds_find(bounds, referent);
    if (!bounded)
        return NULL;
    AUTO_JSON *low = end_to_json(bounds, bounded, SIDE_LOW);
    AUTO_JSON *high = end_to_json(bounds, bounded, SIDE_HIGH);
    if (!high && (low ? require_low_end(bounds, referent, low) : !bounded->shared))
        return NULL;
    if (!high && (!low || !open_ended)) {
        leave_out(bounds->reading, referent);
        return NULL;
    }
    if (!high)
        high = number_to_json(bounds->reading, referent, INT64_MAX);
    /* A grid has a column, and an array a kind of value, without a word on it. */
    bool is_implied = bounded->shared || referent.aspect == ASPECT_DISTINCT;
    if (!low)
        low = bounds->reading->is_final && !is_implied ? json_null()
                                                       : guess_low_end(bounds->reading, bounded);
    return json_equal(low, high) ? json_incref(low) : json_pack("[OO]", low, high);
}

json_t *intervals_nodes(Bounds *bounds, int parameter) {
    Bounded nodes = {.numbers = {INFINITY, -INFINITY}};
    for (int column = 0; column < 2; column++) {
        const Bounded *end =
            bounds_find(bounds, (Referent){parameter, 2, column, NOWHERE, ASPECT_VALUE});
        if (!end)
            return NULL;
        nodes.referent = end->referent;
        nodes.numbers[SIDE_LOW] = fminl(nodes.numbers[SIDE_LOW], end->numbers[SIDE_LOW]);
        nodes.numbers[SIDE_HIGH] = fmaxl(nodes.numbers[SIDE_HIGH], end->numbers[SIDE_HIGH]);
        for (size_t i = 0; i < end->named_counts[SIDE_HIGH]; i++) {
            const Amount *high = &end->named[SIDE_HIGH][i];
            if (high->referent.depth > 0 ||
                (nodes.named_counts[SIDE_HIGH] && high->number <= nodes.named[SIDE_HIGH][0].number))
                continue;
            nodes.named[SIDE_HIGH][0] = *high;
            nodes.named_counts[SIDE_HIGH] = 1;
        }
    }
    AUTO_JSON *low = end_to_json(bounds, &nodes, SIDE_LOW);
    AUTO_JSON *high = end_to_json(bounds, &nodes, SIDE_HIGH);
    return low && high ? json_pack("[OO]", low, high) : NULL;
}
