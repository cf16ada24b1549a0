/* What the files that mend one parameter share. */
#pragma once

#include "inputs/mend/mend.h"
#include "inputs/random.h"
#include "problem/constraint_check.h"

/* A place in the input, whose value can be replaced. */
typedef struct Slot {
    json_t *array; /* that holds the value; the input itself for a whole parameter */
    size_t position;
    size_t index; /* what `index` means in its bounds */
    const Constraint *rule;
    bool is_unique; /* its value must differ from the others' */
} Slot;

typedef struct Slots {
    Slot *items;
    size_t count;
} Slots;

typedef struct Mender {
    InputCheck check; /* its sizes are those that the input's lengths give */
    json_t *input;
    size_t parameter;
    Random *random;
    int64_t work_left; /* in values tried and bytes read; past it, nothing more is allowed */
    ValueTable taken;  /* what the parameter's unique slots hold or held */
    json_t *kept;      /* keeps the values of `taken` alive */
    bool changed;
    Shortfall shortfall;
} Mender;

/* slot.c */

json_t *slot_value(const Slot *slot);
/* The slot of an element of the array in `slot`. */
Slot slot_inside(const Slot *slot, size_t position);
/* Adds the slot of each scalar in it, however deep. */
void slots_add_scalars(Slots *slots, const Slot *slot);
void slots_free(Slots *slots);
/* The integers that an interval of the slot's rule allows there, or `otherwise` when it has no
 * ends or they cannot be computed. */
Span mender_span(Mender *mender, const Slot *slot, const Interval *interval, Span otherwise);
/* Whether the slot's own rule allows the value there. */
bool mender_allows(Mender *mender, const Slot *slot, const json_t *value);
/* Takes over `value`. */
void mender_put(Mender *mender, const Slot *slot, json_t *value);
/* Records that the parameter has no room, unless its length is among `lengths`, which may be
 * NO_LENGTHS. */
void mender_fall_short(Mender *mender, size_t parameter, Span lengths);
#define NO_LENGTHS ((Span){1, 0})

/* values.c */

/* Gives the slot another value that its rule allows. `wanted` must count it, unless it is NULL, and
 * no other tally of `owner` that has an upper limit may. */
bool mend_value(Mender *mender, const Slot *slot, const Constraint *owner,
                const ValueTally *wanted);

/* tallies.c */

void mend_tallies(Mender *mender, const Slot *slot);

/* totals.c */

void mend_sum(Mender *mender, const Slot *slot);
void mend_total_length(Mender *mender, const Slot *slot);

/* letters.c */

/* The code points of one or more strings. */
typedef struct SpeltLetters {
    uint32_t *items;
    size_t count;
} SpeltLetters;

void spelt_letters_add(SpeltLetters *letters, const json_t *string);
/* A new string. */
json_t *spelt_letters_string(const SpeltLetters *letters, size_t start, size_t count);
void spelt_letters_free(SpeltLetters *letters);
void mend_substring(Mender *mender, const Slot *slot);
