#include "workflow/stress/repeats.h"

#include <inttypes.h>
#include <sys/param.h>

enum {
    PASSES_PER_OTHER = 3,
    MAX_REMEMBERED = 100000, /* quick inputs, so that a huge --count does not fill the memory */
};

typedef struct HashKey {
    char text[17];
} HashKey;

static HashKey key_of(uint64_t hash) {
    HashKey key;
    snprintf(key.text, sizeof key.text, "%" PRIx64, hash);
    return key;
}

static json_int_t passes_of(const Repeats *repeats, uint64_t hash) {
    return json_integer_value(json_object_get(repeats->passes, key_of(hash).text));
}

Repeats repeats_new(size_t other_count) {
    return (Repeats){json_object(), PASSES_PER_OTHER * (int)MAX(other_count, 1)};
}

void repeats_free(Repeats *repeats) {
    json_decref(repeats->passes);
}

void repeats_record_pass(Repeats *repeats, uint64_t hash, bool is_slow) {
    json_int_t passes = passes_of(repeats, hash);
    if (is_slow || passes > 0 || json_object_size(repeats->passes) < MAX_REMEMBERED)
        json_object_set_new(repeats->passes, key_of(hash).text,
                            json_integer(is_slow ? repeats->enough : passes + 1));
}

bool repeats_is_settled(const Repeats *repeats, uint64_t hash) {
    return passes_of(repeats, hash) >= repeats->enough;
}
