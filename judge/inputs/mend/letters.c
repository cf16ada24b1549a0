/* Strings as code points, and mending `substring_of`. */
#include "base/text.h"
#include "inputs/mend/mender.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { SLICE_TRIES = 16 };

void spelt_letters_add(SpeltLetters *letters, const json_t *string) {
    const char *text = json_string_value(string);
    for (size_t at = 0, size = json_string_length(string); at < size;)
        *ARRAY_PUSH(letters->items, letters->count) = (uint32_t)text_next(text, size, &at);
}

json_t *spelt_letters_string(const SpeltLetters *letters, size_t start, size_t count) {
    AUTO_BUFFER text = {0};
    for (size_t i = start; i < start + count; i++)
        text_put(&text, (int32_t)letters->items[i]);
    return json_stringn(buffer_text(&text), text.size);
}

void spelt_letters_free(SpeltLetters *letters) {
    free(letters->items);
}

/* The start and the end of the whole are taken as often as all that lies between. */
static size_t pick_start(Random *random, size_t last) {
    if (random_chance(random, 50))
        return random_below(random, last + 1);
    return random_chance(random, 50) ? 0 : last;
}

static bool take_slice(Mender *mender, const Slot *slot, const json_t *whole, size_t length) {
    const char *text = json_string_value(whole);
    size_t size = json_string_length(whole), index = slot->rule->substring_of.index;
    size_t whole_length = (size_t)mender->check.bindings.lengths[index];
    size_t start = pick_start(mender->random, whole_length - length), end = start + length;
    if (whole_length != size) { /* some letter takes several bytes */
        size_t skipped = start;
        for (start = 0; skipped > 0; skipped--)
            text_next(text, size, &start);
        for (end = start; length > 0; length--)
            text_next(text, size, &end);
    }
    AUTO_JSON *slice = json_stringn(text + start, end - start);
    if (!mender_allows(mender, slot, slice))
        return false;
    mender_put(mender, slot, json_incref(slice));
    return true;
}

/* Writes the part over a stretch of the whole, which is at least as long. */
static void plant(Mender *mender, const json_t *part, size_t parameter) {
    AUTO(spelt_letters_free) SpeltLetters whole = {0};
    AUTO(spelt_letters_free) SpeltLetters letters = {0};
    spelt_letters_add(&whole, json_array_get(mender->input, parameter));
    spelt_letters_add(&letters, part);
    size_t start = pick_start(mender->random, whole.count - letters.count);
    for (size_t i = 0; i < letters.count && start + i < whole.count; i++)
        whole.items[start + i] = letters.items[i];
    json_array_set_new(mender->input, parameter, spelt_letters_string(&whole, 0, whole.count));
}

void mend_substring(Mender *mender, const Slot *slot) {
    size_t source = slot->rule->substring_of.index;
    const json_t *whole = json_array_get(mender->input, source), *part = slot_value(slot);
    if (check_against_others(&mender->check, slot->rule, part))
        return;
    size_t length = constraint_length_of(part),
           room = (size_t)mender->check.bindings.lengths[source];
    for (int i = 0; i < SLICE_TRIES; i++)
        if (take_slice(mender, slot, whole, MIN(length, room)))
            return;
    if (length > room)
        mender_fall_short(mender, source, (Span){(int64_t)length, INT64_MAX});
    else if (slot->array == mender->input && !mender->check.constraints->fixed[source])
        plant(mender, part, source);
}
