/* There is a hole and a piece, and none of them has more than six cells. */
#include <stdbool.h>
#include <stddef.h>

/* Erases the shape at a cell, and returns its size. */
static int erase(int **grid, int side, int wanted, int row, int column) {
    if (row < 0 || row >= side || column < 0 || column >= side || grid[row][column] != wanted)
        return 0;
    grid[row][column] = !wanted;
    return 1 + erase(grid, side, wanted, row + 1, column) +
           erase(grid, side, wanted, row - 1, column) + erase(grid, side, wanted, row, column + 1) +
           erase(grid, side, wanted, row, column - 1);
}

static bool has_legal_shapes(int **grid, size_t rows, size_t columns, int wanted) {
    if (rows != columns)
        return false;
    int side = (int)rows, largest = 0;
    for (int cell = 0; cell < side * side; cell++) {
        int size = erase(grid, side, wanted, cell / side, cell % side);
        largest = size > largest ? size : largest;
    }
    return largest >= 1 && largest <= 6;
}

bool solution(int **game_board, size_t game_board_rows, size_t game_board_cols, int **table,
              size_t table_rows, size_t table_cols) {
    return has_legal_shapes(game_board, game_board_rows, game_board_cols, 0) &&
           has_legal_shapes(table, table_rows, table_cols, 1);
}
