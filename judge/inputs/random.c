#include "inputs/random.h"

#include "inputs/node.h"

static const uint64_t GOLDEN_GAMMA = 0x9e3779b97f4a7c15;

/* Scrambles 64 bits, one to one. */
static uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

Random random_at(int64_t seed, int64_t index) {
    return (Random){random_mix(random_mix((uint64_t)seed + GOLDEN_GAMMA) + (uint64_t)index)};
}

static uint64_t random_bits(Random *random) {
    random->state += GOLDEN_GAMMA;
    return random_mix(random->state);
}

int64_t random_between(Random *random, int64_t low, int64_t high) {
    if (high <= low)
        return low;
    uint64_t distance = (uint64_t)high - (uint64_t)low;
    uint64_t bits = random_bits(random);
    return (int64_t)((uint64_t)low + (distance == UINT64_MAX ? bits : bits % (distance + 1)));
}

size_t random_below(Random *random, size_t count) {
    return (size_t)random_between(random, 0, (int64_t)count - 1);
}

bool random_chance(Random *random, int percent) {
    return random_between(random, 0, 99) < percent;
}

double random_fraction(Random *random) {
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}

json_t *random_element(Random *random, const json_t *array) {
    return json_array_get(array, random_below(random, json_array_size(array)));
}

void random_shuffle(Random *random, json_t *array) {
    for (size_t count = json_array_size(array); count > 1; count--)
        node_swap(array, count - 1, random_below(random, count));
}
