/* Finding another value for one scalar. */
#include "inputs/mend/mender.h"

#include <sys/param.h>

enum { MAX_LISTED_TRIES = 256, MAX_DISTANCE = 256 };

typedef struct Replacement {
    Mender *mender;
    const Slot *slot;
    const Constraint *owner;
    const ValueTally *wanted;
} Replacement;

static bool suits_tallies(const Replacement *search, const json_t *value) {
    for (size_t i = 0; i < search->owner->tally_count; i++) {
        const ValueTally *tally = &search->owner->contains[i];
        if (tally != search->wanted && tally->at_most != INT64_MAX &&
            tally_counts_value(tally, value) &&
            (!search->wanted || !tally_counts_value(tally, slot_value(search->slot))))
            return false;
    }
    return !search->wanted || tally_counts_value(search->wanted, value);
}

/* Takes over `value`. */
static bool offer(const Replacement *search, json_t *value) {
    Mender *mender = search->mender;
    AUTO_JSON *owned = value;
    mender->work_left--;
    if (!owned || !suits_tallies(search, owned) ||
        (search->slot->is_unique && value_table_find(&mender->taken, owned) != VALUE_ABSENT) ||
        !mender_allows(mender, search->slot, owned))
        return false;
    mender_put(mender, search->slot, json_incref(owned));
    return true;
}

static bool offer_listed(const Replacement *search, const json_t *list) {
    size_t count = json_array_size(list), start = random_below(search->mender->random, count);
    for (size_t i = 0; i < MIN(count, MAX_LISTED_TRIES); i++)
        if (offer(search, json_incref(json_array_get(list, (start + i) % count))))
            return true;
    return false;
}

/* The integers around `centre` that have the remainder which `steps` asks for, nearest first. */
static bool offer_around(const Replacement *search, int64_t centre, const Interval *steps,
                         Span within) {
    int64_t step = MAX(steps->multiple_of, 1), value = 0;
    int64_t sign = random_chance(search->mender->random, 50) ? 1 : -1;
    centre = MAX(within.low, MIN(within.high, centre));
    int64_t gap = interval_gap_to_multiple(steps, centre);
    for (int64_t i = 0; i < MAX_DISTANCE; i++) {
        int64_t distance = (i % 2 ? sign : -sign) * ((i + 1) / 2), offset = 0;
        if (!__builtin_mul_overflow(distance, step, &offset) &&
            !__builtin_add_overflow(offset, gap, &offset) &&
            !__builtin_add_overflow(centre, offset, &value) && value >= within.low &&
            value <= within.high && offer(search, json_integer(value)))
            return true;
    }
    return false;
}

static bool offer_integers(const Replacement *search) {
    Mender *mender = search->mender;
    const Slot *slot = search->slot;
    bool is_long =
        mender->check.signature->parameters[mender->parameter].type.scalar == SCALAR_LONG;
    Span of_type = is_long ? (Span){INT64_MIN, INT64_MAX} : (Span){INT32_MIN, INT32_MAX};
    const Interval *steps = &slot->rule->range;
    Span span = mender_span(mender, slot, steps, of_type);
    span = (Span){MAX(span.low, of_type.low), MIN(span.high, of_type.high)};
    if (search->wanted) {
        const Interval *range = &search->wanted->rule->range;
        Span counted = mender_span(mender, slot, range, of_type);
        span = (Span){MAX(span.low, counted.low), MIN(span.high, counted.high)};
        steps = range->multiple_of > steps->multiple_of ? range : steps;
    }
    return span.low <= span.high &&
           (offer_around(search, json_integer_value(slot_value(slot)), steps, span) ||
            offer_around(search, random_between(mender->random, span.low, span.high), steps,
                         span) ||
            offer_around(search, span.low, steps, span) ||
            offer_around(search, span.high, steps, span));
}

static bool offer_real_ends(const Replacement *search, const Interval *range) {
    return range->present && (offer(search, json_real(range->low.real)) ||
                              offer(search, json_real(range->high.real)));
}

/* The same string with one letter changed. */
static bool offer_respelt(const Replacement *search) {
    static const uint32_t ASSUMED[] = {'a', 'b'};
    const Constraint *rule = search->slot->rule;
    const uint32_t *alphabet = rule->alphabet ? rule->alphabet : ASSUMED;
    size_t size = rule->alphabet ? rule->alphabet_size : COUNT_OF(ASSUMED);
    AUTO(spelt_letters_free) SpeltLetters letters = {0};
    spelt_letters_add(&letters, slot_value(search->slot));
    for (int i = 0; letters.count > 0 && i < MAX_LISTED_TRIES && search->mender->work_left > 0;
         i++) {
        size_t at = random_below(search->mender->random, letters.count);
        letters.items[at] = alphabet[random_below(search->mender->random, size)];
        if (offer(search, spelt_letters_string(&letters, 0, letters.count)))
            return true;
    }
    return false;
}

bool mend_value(Mender *mender, const Slot *slot, const Constraint *owner,
                const ValueTally *wanted) {
    const Replacement search = {mender, slot, owner, wanted};
    const Constraint *rule = slot->rule;
    const json_t *value = slot_value(slot);
    if (mender->work_left <= 0)
        return false;
    if (wanted && wanted->rule->one_of)
        return offer_listed(&search, wanted->rule->one_of);
    if (rule->one_of)
        return offer_listed(&search, rule->one_of);
    if (rule->one_of_parameter.present)
        return offer_listed(&search, json_array_get(mender->input, rule->one_of_parameter.index));
    if (json_is_boolean(value))
        return offer(&search, json_boolean(!json_is_true(value)));
    if (json_is_real(value))
        return (wanted && offer_real_ends(&search, &wanted->rule->range)) ||
               offer_real_ends(&search, &rule->range);
    return json_is_string(value) ? offer_respelt(&search) : offer_integers(&search);
}
