/* Stamps both grids from one small stock of shapes, turned and sometimes mirrored, so that there
 * are fits, near misses and more holes than pieces of a kind. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MIN_SIDE = 3, MAX_SIDE = 50, MAX_CELLS = 6, MAX_STOCK = 12 };

typedef struct Cell {
    int row, column;
} Cell;

typedef struct Shape {
    Cell cells[MAX_CELLS];
    int size;
} Shape;

typedef struct Grid {
    bool taken[MAX_SIDE + 2][MAX_SIDE + 2]; /* from 1, inside an empty border */
    int side;
} Grid;

static const Cell moves[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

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

static Shape grow_shape(int size) {
    Shape shape = {.size = 1};
    while (shape.size < size) {
        Cell from = shape.cells[between(0, 1) ? shape.size - 1 : between(0, shape.size - 1)];
        Cell move = moves[between(0, 3)], cell = {from.row + move.row, from.column + move.column};
        bool is_new = true;
        for (int i = 0; i < shape.size; i++)
            is_new &= shape.cells[i].row != cell.row || shape.cells[i].column != cell.column;
        if (is_new)
            shape.cells[shape.size++] = cell;
    }
    return shape;
}

static Shape toss(Shape shape, int side) {
    Cell turn = moves[between(0, 3)];
    int mirror = between(0, 3) ? 1 : -1;
    int row = between(1, side), column = between(1, side);
    for (int i = 0; i < shape.size; i++) {
        int r = shape.cells[i].row * mirror, c = shape.cells[i].column;
        shape.cells[i] =
            (Cell){row + r * turn.column + c * turn.row, column + c * turn.column - r * turn.row};
    }
    return shape;
}

static bool is_clear(const Grid *grid, Cell cell) {
    int r = cell.row, c = cell.column;
    return r >= 1 && r <= grid->side && c >= 1 && c <= grid->side && !grid->taken[r][c] &&
           !grid->taken[r - 1][c] && !grid->taken[r + 1][c] && !grid->taken[r][c - 1] &&
           !grid->taken[r][c + 1];
}

static bool stamp(Grid *grid, Shape shape) {
    for (int i = 0; i < shape.size; i++) {
        if (!is_clear(grid, shape.cells[i]))
            return false;
    }
    for (int i = 0; i < shape.size; i++)
        grid->taken[shape.cells[i].row][shape.cells[i].column] = true;
    return true;
}

static Grid fill_grid(int side, const Shape stock[], int stock_size) {
    Grid grid = {.side = side};
    bool any = false;
    for (int tries = between(side, 2 * side * side); tries > 0; tries--)
        any |= stamp(&grid, toss(stock[between(0, stock_size - 1)], side));
    if (!any)
        stamp(&grid, toss(grow_shape(1), side));
    return grid;
}

static char *write_grid(char *out, Grid grid, bool value_when_taken) {
    *out++ = '[';
    for (int row = 1; row <= grid.side; row++) {
        for (int column = 1; column <= grid.side; column++) {
            *out++ = column == 1 ? '[' : ',';
            *out++ = grid.taken[row][column] == value_when_taken ? '1' : '0';
        }
        out += sprintf(out, "],");
    }
    return out - 1 + sprintf(out - 1, "],");
}

char *solution(long long seed, int size) {
    state = (uint64_t)seed * 0x9E3779B97F4A7C15U;
    state ^= state >> 32;

    int side = scaled(MIN_SIDE, MAX_SIDE, size), stock_size = scaled(2, MAX_STOCK, size);
    Shape stock[MAX_STOCK];
    for (int i = 0; i < MAX_STOCK; i++)
        stock[i] = grow_shape(between(between(1, MAX_CELLS), MAX_CELLS));

    char *json = malloc((size_t)side * (4 * side + 4) + 16), *out = json;
    *out++ = '[';
    out = write_grid(out, fill_grid(side, stock, stock_size), false);
    out = write_grid(out, fill_grid(side, stock, stock_size), true);
    sprintf(out - 1, "]");
    return json;
}
