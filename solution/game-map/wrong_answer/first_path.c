/* Flaw: depth-first search returns the first path that it finds, which need not be the shortest. */
#include <stddef.h>

static int search(int **maps, int rows, int columns, int row, int column) {
    static const int moves[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (row < 0 || row >= rows || column < 0 || column >= columns || !maps[row][column])
        return -1;
    if (row == rows - 1 && column == columns - 1)
        return 1;
    maps[row][column] = 0;
    for (int i = 0; i < 4; i++) {
        int rest = search(maps, rows, columns, row + moves[i][0], column + moves[i][1]);
        if (rest > 0)
            return rest + 1;
    }
    return -1;
}

int solution(int **maps, size_t maps_rows, size_t maps_cols) {
    return search(maps, (int)maps_rows, (int)maps_cols, 0, 0);
}
