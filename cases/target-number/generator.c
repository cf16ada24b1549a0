/* A random target is seldom reachable, so most come from a random choice of signs. Narrow ranges of
 * numbers give many ways to reach them. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_COUNT = 20, MAX_NUMBER = 50, MAX_TARGET = 1000 };

static uint64_t state;

static int between(int low, int high) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return low + (int)((state >> 33) % (uint64_t)(high - low + 1));
}

/* `low` at size 1; from size 80 on, `high` half of the time. */
static int scaled(int low, int high, int size) {
    int most = size >= 80 ? high : low + (high - low) * (size - 1) / 79;
    return between(0, 1) ? most : between(low, most);
}

static int pick_target(int signed_sum, int total, int size) {
    int choices[] = {signed_sum,     signed_sum, signed_sum,
                     signed_sum + 1, total,      scaled(1, MAX_TARGET, size)};
    int target = abs(choices[between(0, 5)]);
    return target < 1 || target > MAX_TARGET ? 2 : target;
}

char *solution(long long seed, int size) {
    state = (uint64_t)seed * 0x9E3779B97F4A7C15U;
    state ^= state >> 32;

    int count = scaled(2, MAX_COUNT, size);
    int high = scaled(1, MAX_NUMBER, size), low = between(0, 3) ? 1 : scaled(1, high, 100);
    int signed_sum = 0, total = 0;
    char *json = malloc(MAX_COUNT * 3 + 16), *out = json;
    out += sprintf(out, "[[");
    for (int i = 0; i < count; i++) {
        int number = between(low, high);
        signed_sum += between(0, 1) ? number : -number;
        total += number;
        out += sprintf(out, "%d,", number);
    }
    sprintf(out - 1, "],%d]", pick_target(signed_sum, total, size));
    return json;
}
