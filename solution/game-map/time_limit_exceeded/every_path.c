/* Flaw: backtracking tries every path, and an open room has astronomically many. */
#include <stddef.h>

static int rows, columns, best = -1;

static void walk(int **maps, int row, int column, int cells) {
    if (row < 0 || row >= rows || column < 0 || column >= columns || !maps[row][column])
        return;
    if (best > 0 && cells >= best)
        return;
    if (row == rows - 1 && column == columns - 1)
        best = cells;
    maps[row][column] = 0;
    walk(maps, row + 1, column, cells + 1);
    walk(maps, row, column + 1, cells + 1);
    walk(maps, row - 1, column, cells + 1);
    walk(maps, row, column - 1, cells + 1);
    maps[row][column] = 1;
}

int solution(int **maps, size_t maps_rows, size_t maps_cols) {
    rows = (int)maps_rows;
    columns = (int)maps_cols;
    walk(maps, 0, 0, 1);
    return best;
}
