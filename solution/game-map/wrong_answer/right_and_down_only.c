/* Flaw: a table filled from above and from the left knows no path that goes up or back. */
#include <stddef.h>

static int cells[101][101]; /* 0 where no path arrives */

int solution(int **maps, size_t maps_rows, size_t maps_cols) {
    cells[1][1] = 1;
    for (size_t row = 1; row <= maps_rows; row++) {
        for (size_t column = 1; column <= maps_cols; column++) {
            if (maps[row - 1][column - 1] && (cells[row - 1][column] || cells[row][column - 1]))
                cells[row][column] = (int)(row + column - 1);
        }
    }
    return cells[maps_rows][maps_cols] ? cells[maps_rows][maps_cols] : -1;
}
