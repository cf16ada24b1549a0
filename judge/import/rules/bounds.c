#include "import/rules/bounds.h"

#include "import/rules/amount.h"

#include <math.h>
#include <stdlib.h>

enum { PROPAGATION_ROUNDS = 8 };

bool bounds_fact_applies(const Fact *fact, Referent referent) {
    if (fact->referent.column == NOWHERE)
        referent.column = NOWHERE;
    return !fact->dropped && referent_equal(fact->referent, referent);
}

Bounded *bounds_find(Bounds *bounds, Referent referent) {
    for (size_t i = 0; i < bounds->count; i++)
        if (referent_equal(bounds->items[i].referent, referent))
            return &bounds->items[i];
    return NULL;
}

static Bounded *find_or_add(Bounds *bounds, Referent referent) {
    Bounded *found = bounds_find(bounds, referent);
    if (found || bounds->count == MAX_BOUNDED)
        return found;
    bounds->items[bounds->count] =
        (Bounded){.referent = referent, .numbers = {-INFINITY, INFINITY}};
    return &bounds->items[bounds->count++];
}

static void tighten(Bounded *bounded, int side, long double number) {
    long double *end = &bounded->numbers[side];
    *end = side == SIDE_LOW ? fmaxl(*end, number) : fminl(*end, number);
}

static bool bounds_side(FactKind kind, int side) {
    return kind == FACT_EQUAL || kind == (side == SIDE_LOW ? FACT_AT_LEAST : FACT_AT_MOST);
}

/* A step in using one comparison, for one of the referents that its fact is about. */
typedef bool ComparisonStep(Bounds *bounds, const Fact *fact, Bounded *bounded, Bounded *other);

/* 2^31 itself is a loose way to write the limit of an int. */
static bool exceeds_int(const Reading *reading, Referent referent, long double number) {
    return referent.aspect == ASPECT_VALUE && isfinite(number) &&
           referent_type(reading, referent).scalar == SCALAR_INT &&
           fabsl(number) > -(long double)INT32_MIN;
}

uint32_t bounds_exceeding_int(const Bounds *bounds) {
    uint32_t parameters = 0;
    for (const Bounded *item = bounds->items; item < bounds->items + bounds->count; item++)
        for (int side = SIDE_LOW; side <= SIDE_HIGH; side++)
            if (exceeds_int(bounds->reading, item->referent, item->numbers[side]))
                parameters |= 1U << item->referent.parameter;
    return parameters;
}

/* False for a bound that the type cuts short. */
static bool take_number(Bounds *bounds, const Fact *fact, Bounded *bounded, Bounded *other) {
    (void)other;
    bounded->shared = bounded->shared || fact->kind == FACT_SAME_LENGTH;
    for (int side = SIDE_LOW; side <= SIDE_HIGH; side++)
        if (fact->amount.kind == AMOUNT_NUMBER && bounds_side(fact->kind, side)) {
            tighten(bounded, side, fact->amount.number);
            bounded->stated[side] = true;
        }
    return !exceeds_int(bounds->reading, bounded->referent, fact->amount.number);
}

static bool propagate(Bounds *bounds, const Fact *fact, Bounded *bounded, Bounded *other) {
    (void)bounds;
    for (int side = SIDE_LOW; other && side <= SIDE_HIGH; side++)
        if (bounds_side(fact->kind, side)) {
            tighten(bounded, side, other->numbers[side] + fact->amount.number);
            tighten(other, !side, bounded->numbers[!side] - fact->amount.number);
        }
    return true;
}

static bool is_top(Referent referent) {
    return referent.depth == 0 && referent.field == NOWHERE && referent.aspect != ASPECT_DISTINCT;
}

static bool is_row_length(Referent referent) {
    return referent.depth > 0 && referent.aspect == ASPECT_LENGTH && referent.column == NOWHERE &&
           referent.field == NOWHERE;
}

static uint32_t all_needs(const Bounds *bounds, uint32_t parameters) {
    for (size_t round = 0; round < bounds->reading->signature->count; round++)
        for (size_t i = 0; i < bounds->reading->signature->count; i++)
            parameters |= parameters >> i & 1 ? bounds->needs[i] : 0;
    return parameters;
}

/* Whether a bound of `owner` can name the amount. Naming the length of rows makes them all equally
 * long, which `may_share` allows. */
static bool can_name(Bounds *bounds, Referent owner, const Amount *amount, bool may_share) {
    Referent other = amount->referent;
    AUTO_BUFFER text = {0};
    if (owner.field != NOWHERE || (amount->kind == AMOUNT_REFERENT && other.field != NOWHERE))
        return false;
    if (amount->kind == AMOUNT_FORMULA || is_top(other))
        return amount_write(bounds->reading, amount, &text) &&
               !(is_top(owner) &&
                 all_needs(bounds, amount_parameters(amount)) >> owner.parameter & 1);
    if (is_row_length(other))
        return (may_share || bounds_find(bounds, other)->shared) &&
               (other.parameter != owner.parameter || owner.aspect == ASPECT_VALUE) &&
               (!is_row_length(owner) || other.parameter < owner.parameter);
    return other.parameter == owner.parameter && other.aspect == ASPECT_VALUE &&
           other.column != NOWHERE && other.column < owner.column;
}

static bool add_named_end(Bounded *bounded, int side, const Amount *amount) {
    for (size_t i = 0; i < bounded->named_counts[side]; i++) {
        Amount *known = &bounded->named[side][i];
        if (known->kind == AMOUNT_REFERENT && amount->kind == AMOUNT_REFERENT &&
            referent_equal(known->referent, amount->referent)) {
            known->number = (side == SIDE_LOW ? fmaxl : fminl)(known->number, amount->number);
            return true;
        }
    }
    if (bounded->named_counts[side] == MAX_NAMED_ENDS)
        return false;
    bounded->named[side][bounded->named_counts[side]++] = *amount;
    return true;
}

static bool give_bound(Bounds *bounds, Bounded *owner, FactKind kind, Amount amount) {
    if (amount.kind == AMOUNT_REFERENT && is_row_length(amount.referent)) {
        Bounded *rows = bounds_find(bounds, amount.referent);
        long double offset = amount.number;
        if (rows->exact) {
            amount = rows->named[SIDE_LOW][0];
            amount.number += offset;
        }
        rows->shared = true;
    }
    if (amount.kind == AMOUNT_REFERENT && referent_equal(amount.referent, owner->referent))
        return false;
    if (is_top(owner->referent))
        bounds->needs[owner->referent.parameter] |= amount_parameters(&amount);
    owner->exact = owner->exact || kind == FACT_EQUAL;
    return (!bounds_side(kind, SIDE_LOW) || add_named_end(owner, SIDE_LOW, &amount)) &&
           (!bounds_side(kind, SIDE_HIGH) || add_named_end(owner, SIDE_HIGH, &amount));
}

static bool require(Bounds *bounds, Referent referent, FactKind kind, const Amount *amount) {
    static const char *const SIGNS[] = {">=", "<=", "==", "!="};
    AUTO_BUFFER text = {0};
    Amount left = amount_of(referent);
    if (!amount_write(bounds->reading, &left, &text))
        return false;
    buffer_printf(&text, " %s ", SIGNS[kind]);
    return amount_write(bounds->reading, amount, &text) &&
           json_array_append_new(bounds->require, json_string(text.data)) == 0;
}

/* The bound goes to the one that would lack that end otherwise; of two equals, to a length or to
 * the later one. */
static bool prefers_other(FactKind kind, const Bounded *bounded, const Bounded *other) {
    if (kind != FACT_EQUAL) {
        int side = kind == FACT_AT_MOST;
        return bounded->stated[side] && !other->stated[!side];
    }
    if (bounded->exact != other->exact)
        return bounded->exact;
    if (bounded->referent.aspect != other->referent.aspect)
        return other->referent.aspect == ASPECT_LENGTH;
    if (bounded->referent.depth != other->referent.depth)
        return other->referent.depth > bounded->referent.depth;
    return other->referent.parameter > bounded->referent.parameter;
}

static bool is_fixed(const Bounded *bounded) {
    return bounded && bounded->numbers[SIDE_LOW] == bounded->numbers[SIDE_HIGH];
}

static bool is_exactly(const Bounded *bounded, const Amount *amount) {
    const Amount *known = &bounded->named[SIDE_LOW][0];
    return bounded->exact && known->kind == AMOUNT_REFERENT && amount->kind == AMOUNT_REFERENT &&
           referent_equal(known->referent, amount->referent) && known->number == amount->number;
}

static bool place_comparison(Bounds *bounds, const Fact *fact, Bounded *bounded, Bounded *other) {
    static const FactKind MIRRORS[] = {FACT_AT_MOST, FACT_AT_LEAST, FACT_EQUAL};
    if (fact->amount.kind == AMOUNT_NUMBER || is_fixed(other) || (other && is_fixed(bounded)))
        return true;
    Amount back = amount_of(bounded->referent);
    back.number = -fact->amount.number;
    if (is_exactly(bounded, &fact->amount) || (other && is_exactly(other, &back)))
        return true;
    for (int may_share = 0; may_share <= 1; may_share++) {
        bool forwards = can_name(bounds, bounded->referent, &fact->amount, may_share);
        bool backwards = other && can_name(bounds, other->referent, &back, may_share);
        if (backwards && (!forwards || prefers_other(fact->kind, bounded, other)))
            return give_bound(bounds, other, MIRRORS[fact->kind], back);
        if (forwards)
            return give_bound(bounds, bounded, fact->kind, fact->amount);
    }
    return require(bounds, bounded->referent, fact->kind, &fact->amount);
}

static bool place_equality(Bounds *bounds, const Fact *fact, Bounded *bounded, Bounded *other) {
    return fact->kind != FACT_EQUAL || place_comparison(bounds, fact, bounded, other);
}

static bool place_order(Bounds *bounds, const Fact *fact, Bounded *bounded, Bounded *other) {
    return fact->kind > FACT_AT_MOST || place_comparison(bounds, fact, bounded, other);
}

/* "b ≠ 1" moves the end that it names. Two unequal columns are left to the graph. */
static bool place_inequality(Bounds *bounds, const Fact *fact, Bounded *bounded, Bounded *other) {
    long double *ends = bounded->numbers, offset = fact->amount.number;
    if (fact->kind != FACT_UNEQUAL)
        return true;
    for (int side = SIDE_LOW; other && side <= SIDE_HIGH; side++)
        for (size_t i = 0; i < other->named_counts[side]; i++) {
            const Amount *end = &other->named[side][i];
            if (end->kind == AMOUNT_REFERENT && referent_equal(end->referent, bounded->referent) &&
                offset == 0 && (side == SIDE_LOW ? end->number > 0 : end->number < 0))
                return true;
        }
    if (fact->amount.kind == AMOUNT_NUMBER) {
        ends[SIDE_LOW] += ends[SIDE_LOW] == offset;
        ends[SIDE_HIGH] -= ends[SIDE_HIGH] == offset;
        if (offset < ends[SIDE_LOW] || offset > ends[SIDE_HIGH])
            return true;
    }
    return require(bounds, bounded->referent, fact->kind, &fact->amount);
}

static bool has_place(const Bounds *bounds, Referent referent) {
    return referent.column < (int)bounds->columns[referent.parameter];
}

static void for_each_comparison(Bounds *bounds, ComparisonStep *step) {
    Reading *reading = bounds->reading;
    for (Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++) {
        if (fact->dropped || fact->kind > FACT_SAME_LENGTH)
            continue;
        Referent referent = fact->referent;
        size_t columns = referent.column == NOWHERE && referent.aspect != ASPECT_DISTINCT &&
                                 referent.depth == referent_leaf(reading, referent).depth
                             ? bounds->columns[referent.parameter]
                             : 0;
        for (size_t column = 0; column == 0 || column < columns; column++) {
            referent.column = columns ? (int)column : referent.column;
            bool names = fact->amount.kind == AMOUNT_REFERENT;
            Bounded *bounded = find_or_add(bounds, referent);
            Bounded *other = names ? find_or_add(bounds, fact->amount.referent) : NULL;
            bool exists =
                has_place(bounds, referent) && (!names || has_place(bounds, fact->amount.referent));
            if (!exists || !bounded || (names && !other) || !step(bounds, fact, bounded, other))
                fact->expressed = false;
        }
    }
}

static bool is_column(const Amount *amount) {
    return amount->kind == AMOUNT_REFERENT && amount->referent.column != NOWHERE;
}

/* In i < j ≤ n, the earlier column must leave room for the later: i is at most n - 1. */
static void pass_ends_back(Bounds *bounds, const Bounded *later, int side, const Amount *link) {
    Bounded *earlier = bounds_find(bounds, link->referent);
    for (size_t i = 0; i < later->named_counts[!side]; i++) {
        Amount end = later->named[!side][i];
        end.number -= link->number;
        if (!is_column(&end))
            add_named_end(earlier, !side, &end);
    }
}

static void leave_room_in_columns(Bounds *bounds) {
    for (int column = MAX_COLUMNS - 1; column > 0; column--)
        for (const Bounded *later = bounds->items; later < bounds->items + bounds->count; later++)
            for (int side = SIDE_LOW; later->referent.column == column && side <= SIDE_HIGH; side++)
                for (size_t i = 0; i < later->named_counts[side]; i++)
                    if (is_column(&later->named[side][i]))
                        pass_ends_back(bounds, later, side, &later->named[side][i]);
}

/* Rows whose length may vary have no columns. */
static void count_columns(Bounds *bounds, Referent referent) {
    if (referent.column == NOWHERE || bounds->columns[referent.parameter] > 0)
        return;
    Referent length = referent_length(referent_parent(referent));
    if (reading_find_fact(bounds->reading, FACT_AT_MOST, length))
        return;
    AUTO_JSON *rows = reading_example_values(bounds->reading, referent_parent(referent));
    size_t count = json_array_size(json_array_get(rows, 0));
    const Fact *labels =
        reading_find_fact(bounds->reading, FACT_COLUMNS, referent_parent(referent));
    bounds->columns[referent.parameter] = labels ? json_array_size(labels->value) : count;
}

Bounds *bounds_make(Reading *reading) {
    Bounds *bounds = xcalloc(1, sizeof *bounds);
    bounds->reading = reading;
    bounds->require = json_array();
    for (Fact *fact = reading->facts; fact < reading->facts + reading->fact_count; fact++) {
        fact->expressed = fact->kind <= FACT_SAME_LENGTH;
        if (fact->dropped)
            continue;
        count_columns(bounds, fact->referent);
        if (fact->kind == FACT_GRAPH)
            count_columns(bounds,
                          (Referent){fact->referent.parameter, 2, 0, NOWHERE, ASPECT_VALUE});
        if (is_column(&fact->amount))
            count_columns(bounds, fact->amount.referent);
    }
    for_each_comparison(bounds, take_number);
    for (int round = 0; round < PROPAGATION_ROUNDS; round++)
        for_each_comparison(bounds, propagate);
    for_each_comparison(bounds, place_equality);
    for_each_comparison(bounds, place_order);
    for_each_comparison(bounds, place_inequality);
    leave_room_in_columns(bounds);
    return bounds;
}

void bounds_free(Bounds *bounds) {
    json_decref(bounds->require);
    free(bounds);
}
