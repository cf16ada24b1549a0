/* Flaw: knows a shape by its cell count and its bounding box, which an L, a T and an S share. */
#include <stddef.h>

typedef struct Measures {
    int cells, top, bottom, left, right;
} Measures;

typedef int Tally[7][7][7]; /* by cells, shorter side and longer side */

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

static void measure(int **grid, int side, int wanted, int row, int column, Measures *m) {
    if (row < 0 || row >= side || column < 0 || column >= side || grid[row][column] != wanted)
        return;
    grid[row][column] = !wanted;
    *m = (Measures){m->cells + 1, m->top, larger(m->bottom, row), smaller(m->left, column),
                    larger(m->right, column)};
    measure(grid, side, wanted, row + 1, column, m);
    measure(grid, side, wanted, row - 1, column, m);
    measure(grid, side, wanted, row, column + 1, m);
    measure(grid, side, wanted, row, column - 1, m);
}

/* Adds the grid's shapes to `tally`, and returns the cells of those that `partners` has too. */
static int survey(int **grid, int rows, int columns, int wanted, Tally tally, Tally partners) {
    int paired = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
        int row = cell / columns, column = cell % columns;
        Measures m = {0, row, row, column, column};
        measure(grid, rows, wanted, row, column, &m);
        int shorter = smaller(m.bottom - m.top, m.right - m.left);
        int longer = larger(m.bottom - m.top, m.right - m.left);
        if (++tally[m.cells][shorter][longer] <= partners[m.cells][shorter][longer])
            paired += m.cells;
    }
    return paired;
}

int solution(int **game_board, size_t game_board_rows, size_t game_board_cols, int **table,
             size_t table_rows, size_t table_cols) {
    static Tally holes, pieces;
    survey(game_board, (int)game_board_rows, (int)game_board_cols, 0, holes, pieces);
    return survey(table, (int)table_rows, (int)table_cols, 1, pieces, holes);
}
