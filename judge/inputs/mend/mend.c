#include "inputs/mend/mender.h"

#include "inputs/construct/elements.h"
#include "inputs/node.h"
#include "problem/constraint_walk.h"

/* One key's mending may break another's, so a parameter is gone over again while it changes. */
enum { MAX_PASSES = 4, BASE_WORK = 20000, WORK_PER_NODE = 32 };

bool mend_applies(const Constraint *rule) {
    for (size_t i = 0; i < rule->column_count; i++)
        if (mend_applies(&rule->columns[i]))
            return true;
    return rule->contains || rule->except || rule->substring_of.present || rule->sum.present ||
           rule->total_length.present || (rule->items && mend_applies(rule->items));
}

bool mend_is_needed(const Constraints *constraints, const Signature *signature) {
    for (size_t i = 0; i < signature->count; i++)
        if (mend_applies(&constraints->parameters[i]))
            return true;
    return false;
}

/* Restores `unique` and `sorted`, which changed elements may have broken. */
static void tidy_array(const Slot *slot) {
    json_t *array = slot_value(slot);
    if (slot->rule->unique) {
        AUTO_VALUE_TABLE seen = {0};
        AUTO_JSON *all = json_copy(array);
        json_array_clear(array);
        for (size_t i = 0; i < json_array_size(all); i++)
            if (value_table_add(&seen, json_array_get(all, i)) == json_array_size(array))
                json_array_append(array, json_array_get(all, i));
    }
    if (slot->rule->sorted != SORT_NONE)
        elements_sort(array, 1, slot->rule->sorted == SORT_DESCENDING);
}

static void mend_slot(Mender *mender, const Slot *slot) {
    static const Constraint NO_TALLIES = {0};
    const Constraint *rule = slot->rule;
    if (!mend_applies(rule))
        return;
    if (rule->total_length.present)
        mend_total_length(mender, slot);
    for (size_t i = 0; i < json_array_size(slot_value(slot)); i++) {
        Slot inner = slot_inside(slot, i);
        mend_slot(mender, &inner);
    }
    if (rule->except && !mender_allows(mender, slot, slot_value(slot)) &&
        !mend_value(mender, slot, &NO_TALLIES, NULL))
        mender_fall_short(mender, mender->parameter, NO_LENGTHS);
    if (rule->contains)
        mend_tallies(mender, slot);
    if (rule->substring_of.present)
        mend_substring(mender, slot);
    if (rule->sum.present)
        mend_sum(mender, slot);
    if (mender->changed && json_is_array(slot_value(slot)))
        tidy_array(slot);
}

static void settle_sizes(void *context, const RuledValue *at) {
    InputCheck *check = context;
    check->bindings = at->bindings;
    if (at->rule->length.low.kind == BOUND_SIZE || at->rule->length.high.kind == BOUND_SIZE)
        check_interval(check, &at->rule->length, QUANTITY_LENGTH, constraint_length_of(at->value));
}

static void note_unique_values(Mender *mender, const Slot *slot) {
    json_t *value = slot_value(slot);
    if (slot->is_unique && !json_is_array(value))
        mender_put(mender, slot, json_incref(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
        Slot inner = slot_inside(slot, i);
        note_unique_values(mender, &inner);
    }
}

static Shortfall mend_parameter(const Constraints *constraints, const Signature *signature,
                                json_t *input, size_t parameter, Random *random) {
    Slot slot = {input, parameter, .rule = &constraints->parameters[parameter]};
    json_array_set_new(input, parameter, json_deep_copy(slot_value(&slot)));
    Error ignored;
    int64_t lengths[MAX_PARAMETERS] = {0};
    AUTO_JSON *kept = json_array();
    Mender mender = {check_begin(constraints, signature, input, lengths, &ignored),
                     input,
                     parameter,
                     random,
                     BASE_WORK + WORK_PER_NODE * (int64_t)node_weight(slot_value(&slot)),
                     .kept = kept};
    mender.check.path.parameter = signature->parameters[parameter].name;
    if (constraints->size_count > 0 && check_sizes(&mender.check))
        constraints_walk(constraints, signature, input, lengths, settle_sizes, &mender.check);
    note_unique_values(&mender, &slot);
    mender.shortfall.parameter = -1;
    for (int pass = 0; pass < MAX_PASSES && mender.shortfall.parameter < 0; pass++) {
        mender.changed = false;
        mend_slot(&mender, &slot);
        if (!mender.changed)
            break;
    }
    check_release(&mender.check);
    value_table_free(&mender.taken);
    return mender.shortfall;
}

static bool takes_substrings(const Constraint *rule) {
    return rule->substring_of.present || (rule->items && takes_substrings(rule->items));
}

/* Integers come first, since bounds name them, and substrings last, once their sources stand. */
static int turn_of(const Constraint *rule) {
    if (rule->except)
        return 0;
    return takes_substrings(rule) ? 2 : 1;
}

Shortfall mend_input(const Constraints *constraints, const Signature *signature, json_t *input,
                     int64_t seed) {
    Random random = random_at(seed, 0);
    Shortfall shortfall = {.parameter = -1};
    for (int turn = 0; turn <= 2; turn++)
        for (size_t i = 0; i < signature->count && shortfall.parameter < 0; i++) {
            const Constraint *rule = &constraints->parameters[i];
            if (turn_of(rule) == turn && mend_applies(rule) && !constraints->fixed[i])
                shortfall = mend_parameter(constraints, signature, input, i, &random);
        }
    return shortfall;
}
