/* A random matrix is nearly always one network, so this deals the computers into groups first, and
 * joins each group as a path, a star or a tree, with or without spare cables. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COMPUTERS = 200 };

typedef enum Shape { SHAPE_PATH, SHAPE_STAR, SHAPE_TREE } Shape;

static bool joined[MAX_COMPUTERS][MAX_COMPUTERS];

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

static void join(int a, int b) {
    joined[a][b] = joined[b][a] = true;
}

static void join_group(const int members[], int count) {
    Shape shape = (Shape)between(SHAPE_PATH, SHAPE_TREE);
    for (int i = 1; i < count; i++) {
        int partners[] = {[SHAPE_PATH] = i - 1, [SHAPE_STAR] = 0, [SHAPE_TREE] = between(0, i - 1)};
        join(members[i], members[partners[shape]]);
    }
    int spare_limits[] = {0, 0, count, 4 * count * count};
    for (int spare = between(0, spare_limits[between(0, 3)]); spare > 0; spare--) {
        int one_end = members[between(0, count - 1)];
        join(one_end, members[between(0, count - 1)]);
    }
}

static char *to_json(int n) {
    char *json = malloc((size_t)n * (2 * n + 2) + 16), *out = json;
    out += sprintf(out, "[%d,[", n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            *out++ = j == 0 ? '[' : ',';
            *out++ = i == j || joined[i][j] ? '1' : '0';
        }
        out += sprintf(out, "],");
    }
    sprintf(out - 1, "]]");
    return json;
}

char *solution(long long seed, int size) {
    state = (uint64_t)seed * 0x9E3779B97F4A7C15U;
    state ^= state >> 32;
    memset(joined, 0, sizeof joined);

    int n = scaled(1, MAX_COMPUTERS, size);
    int order[MAX_COMPUTERS] = {0};
    for (int i = 0; i < n; i++) {
        int place = between(0, i);
        order[i] = order[place];
        order[place] = i;
    }
    int largest = between(0, 1) ? n : between(1, n);
    for (int first = 0; first < n;) {
        int count = scaled(1, largest < n - first ? largest : n - first, 100);
        join_group(order + first, count);
        first += count;
    }
    return to_json(n);
}
