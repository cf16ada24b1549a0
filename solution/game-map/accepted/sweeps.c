/* Bellman–Ford: sweeps the grid forwards and backwards, lowering each cell to its best neighbour
 * plus one, until nothing changes. */
#include <stdbool.h>
#include <stddef.h>

enum { FAR = 1000000 };

static int cells[102][102]; /* with a border, so that every cell has four neighbours */

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static bool lower(int **maps, size_t row, size_t column) {
    int best = 1 + smaller(smaller(cells[row - 1][column], cells[row + 1][column]),
                           smaller(cells[row][column - 1], cells[row][column + 1]));
    if (!maps[row - 1][column - 1] || best >= cells[row][column])
        return false;
    cells[row][column] = best;
    return true;
}

int solution(int **maps, size_t maps_rows, size_t maps_cols) {
    for (size_t row = 0; row <= maps_rows + 1; row++) {
        for (size_t column = 0; column <= maps_cols + 1; column++)
            cells[row][column] = FAR;
    }
    cells[1][1] = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t row = 1; row <= maps_rows; row++) {
            for (size_t column = 1; column <= maps_cols; column++) {
                changed |= lower(maps, row, column);
                changed |= lower(maps, maps_rows + 1 - row, maps_cols + 1 - column);
            }
        }
    }
    return cells[maps_rows][maps_cols] == FAR ? -1 : cells[maps_rows][maps_cols];
}
