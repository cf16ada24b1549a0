/* Random numbers that are the same on every machine (SplitMix64). Draw once in an expression: C
 * leaves the order of operands to the compiler. */
#pragma once

#include "base/json.h"

#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

/* A stream of its own for each index, so that it does not matter which thread takes it. */
Random random_at(int64_t seed, int64_t index);

/* Scrambles 64 bits, one to one. */
uint64_t random_mix(uint64_t bits);
uint64_t random_bits(Random *random);
/* Inclusive; `low` when the interval is empty. */
int64_t random_between(Random *random, int64_t low, int64_t high);
/* 0 when `count` is. */
size_t random_below(Random *random, size_t count);
bool random_chance(Random *random, int percent);
/* In [0, 1). */
double random_fraction(Random *random);

/* A borrowed element, or NULL from an empty array. */
json_t *random_element(Random *random, const json_t *array);
void random_shuffle(Random *random, json_t *array);

#define RANDOM_ROW(random, table) ((table)[random_below(random, COUNT_OF(table))])
