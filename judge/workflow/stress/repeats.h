/* Spares a search the inputs that it has seen pass. Edge inputs recur, and a problem with one small
 * number has few inputs at all. Many threads may ask while none records. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Repeats {
    json_t *passes; /* how often each input has passed, by its value_hash */
    int enough;
} Repeats;

Repeats repeats_new(size_t other_count);
void repeats_free(Repeats *repeats);
/* A slow input is run once. A quick one is run a few times, since the others take turns to answer
 * it and a solution may not be deterministic. */
void repeats_record_pass(Repeats *repeats, uint64_t hash, bool is_slow);
bool repeats_is_settled(const Repeats *repeats, uint64_t hash);
