/* Scattered walls seldom force a detour, so this also makes mazes and zigzags, and then opens or
 * closes a few cells. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 100 };

static bool is_open[MAX_SIDE][MAX_SIDE];
static int rows, columns;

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

static void make_scatter(void) {
    int wall_percent = between(0, 4) * 10;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            is_open[row][column] = between(1, 100) > wall_percent;
    }
}

/* Every other row, or column, is a wall with a gap at alternate ends. */
static void make_zigzag(void) {
    bool upright = between(0, 1);
    int last = (upright ? rows : columns) - 1;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int line = upright ? column : row, along = upright ? row : column;
            is_open[row][column] = line % 2 == 0 || along == (line % 4 == 1 ? last : 0);
        }
    }
}

static void carve(int row, int column) {
    static const int moves[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    is_open[row][column] = true;
    int first = between(0, 3), turn = between(0, 1) ? 1 : 3;
    for (int i = 0; i < 4; i++) {
        const int *move = moves[(first + i * turn) % 4];
        int r = row + 2 * move[0], c = column + 2 * move[1];
        if (r >= 0 && r < rows && c >= 0 && c < columns && !is_open[r][c]) {
            is_open[row + move[0]][column + move[1]] = true;
            carve(r, c);
        }
    }
}

static void make_maze(void) {
    memset(is_open, 0, sizeof is_open);
    carve(0, 0);
    /* Passages lie on even rows and columns, which the goal may not. */
    is_open[(rows - 1) / 2 * 2][columns - 1] = true;
}

static char *to_json(void) {
    char *json = malloc((size_t)rows * (2 * columns + 2) + 8), *out = json;
    out += sprintf(out, "[[");
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            *out++ = column == 0 ? '[' : ',';
            *out++ = is_open[row][column] ? '1' : '0';
        }
        out += sprintf(out, "],");
    }
    sprintf(out - 1, "]]");
    return json;
}

char *solution(long long seed, int size) {
    static void (*const shapes[])(void) = {make_scatter, make_scatter, make_zigzag, make_maze};
    state = (uint64_t)seed * 0x9E3779B97F4A7C15U;
    state ^= state >> 32;

    rows = scaled(1, MAX_SIDE, size);
    columns = scaled(1, MAX_SIDE, size);
    if (rows * columns == 1)
        *(between(0, 1) ? &rows : &columns) = 2;
    shapes[between(0, 3)]();
    for (int flips = between(0, 1) * between(1, 6); flips > 0; flips--) {
        int row = between(0, rows - 1), column = between(0, columns - 1);
        is_open[row][column] = !is_open[row][column];
    }
    is_open[0][0] = is_open[rows - 1][columns - 1] = true;
    return to_json();
}
