/* Finding, judging and replacing the values of the parameter that is being mended. */
#include "inputs/mend/mender.h"

#include <stdlib.h>

json_t *slot_value(const Slot *slot) {
    return json_array_get(slot->array, slot->position);
}

Slot slot_inside(const Slot *slot, size_t position) {
    const Constraint *rule = constraint_element(slot->rule, position);
    bool is_column = slot->rule->columns && !slot->rule->alternating;
    return (Slot){slot_value(slot), position, is_column ? slot->index : position, rule,
                  slot->rule->unique || (is_column && rule->unique)};
}

void slots_add_scalars(Slots *slots, const Slot *slot) {
    const json_t *value = slot_value(slot);
    if (!json_is_array(value))
        *ARRAY_PUSH(slots->items, slots->count) = *slot;
    for (size_t i = 0; i < json_array_size(value); i++) {
        Slot inner = slot_inside(slot, i);
        slots_add_scalars(slots, &inner);
    }
}

void slots_free(Slots *slots) {
    free(slots->items);
}

static void bind_slot(Mender *mender, const Slot *slot) {
    mender->check.bindings.row = slot->array;
    mender->check.bindings.index = slot->index;
}

Span mender_span(Mender *mender, const Slot *slot, const Interval *interval, Span otherwise) {
    PossibleValues low = {0}, high = {0};
    bind_slot(mender, slot);
    if (!interval->present || !check_resolve(&mender->check, &interval->low, false, &low) ||
        !check_resolve(&mender->check, &interval->high, false, &high))
        return otherwise;
    return (Span){(int64_t)low.low, (int64_t)high.high};
}

bool mender_allows(Mender *mender, const Slot *slot, const json_t *value) {
    enum { BYTES_PER_VALUE = 16 };
    mender->work_left -= 1 + (int64_t)json_string_length(value) / BYTES_PER_VALUE;
    bind_slot(mender, slot);
    return mender->work_left > 0 && check_value(&mender->check, slot->rule, value);
}

void mender_put(Mender *mender, const Slot *slot, json_t *value) {
    mender->changed = mender->changed || !json_equal(value, slot_value(slot));
    if (slot->is_unique) {
        json_array_append(mender->kept, value);
        value_table_add(&mender->taken, value);
    }
    json_array_set_new(slot->array, slot->position, value);
}

void mender_fall_short(Mender *mender, size_t parameter, Span lengths) {
    if (mender->shortfall.parameter < 0)
        mender->shortfall = (Shortfall){(int)parameter, lengths};
}
