/* Tries the pieces as they lie, turns the table with the rest on it, and does so four times. A
 * search from a shape's first cell in reading order takes the same steps in equal shapes, so its
 * steps describe the shape. */
#include <stdbool.h>
#include <stddef.h>

typedef struct Grid {
    bool taken[52][52]; /* from 1, inside an empty border */
} Grid;

typedef struct Shape {
    unsigned steps; /* a bit for each cell looked at: 25 at most */
    int rows[6], columns[6];
    int size;
} Shape;

static unsigned holes[1250];
static int hole_count;

static Grid read_grid(int **cells, size_t rows, size_t columns, int wanted) {
    Grid grid = {0};
    for (size_t i = 0; i < rows * columns; i++)
        grid.taken[1 + i / columns][1 + i % columns] = cells[i / columns][i % columns] == wanted;
    return grid;
}

static void trace(Grid *grid, int row, int column, Shape *shape) {
    shape->steps = shape->steps * 2 + grid->taken[row][column];
    if (!grid->taken[row][column])
        return;
    grid->taken[row][column] = false;
    shape->rows[shape->size] = row;
    shape->columns[shape->size++] = column;
    trace(grid, row, column + 1, shape);
    trace(grid, row + 1, column, shape);
    trace(grid, row, column - 1, shape);
    trace(grid, row - 1, column, shape);
}

static bool fill_a_hole(unsigned steps) {
    for (int i = 0; i < hole_count; i++) {
        if (holes[i] == steps) {
            holes[i] = holes[--hole_count];
            return true;
        }
    }
    return false;
}

static int place_and_turn(Grid *table, int side) {
    Grid turned = {0};
    int filled = 0;
    for (int cell = 0; cell < side * side; cell++) {
        Shape piece = {0};
        trace(table, 1 + cell / side, 1 + cell % side, &piece);
        if (piece.size > 0 && fill_a_hole(piece.steps)) {
            filled += piece.size;
            continue;
        }
        for (int i = 0; i < piece.size; i++)
            turned.taken[piece.columns[i]][side + 1 - piece.rows[i]] = true;
    }
    *table = turned;
    return filled;
}

int solution(int **game_board, size_t game_board_rows, size_t game_board_cols, int **table,
             size_t table_rows, size_t table_cols) {
    int side = (int)table_rows, filled = 0;
    Grid board = read_grid(game_board, game_board_rows, game_board_cols, 0);
    for (int cell = 0; cell < side * side; cell++) {
        Shape hole = {0};
        trace(&board, 1 + cell / side, 1 + cell % side, &hole);
        if (hole.size > 0)
            holes[hole_count++] = hole.steps;
    }
    Grid pieces = read_grid(table, table_rows, table_cols, 1);
    for (int turn = 0; turn < 4; turn++)
        filled += place_and_turn(&pieces, side);
    return filled;
}
