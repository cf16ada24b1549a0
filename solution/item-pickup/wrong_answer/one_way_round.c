/* Flaw: follows the boundary anticlockwise only, though the other way may be shorter. */
#include <stdbool.h>
#include <stddef.h>

static bool land[51][51]; /* unit squares, by their bottom left corners */

static void cover(const int r[]) {
    for (int x = r[0]; x < r[2]; x++) {
        for (int y = r[1]; y < r[3]; y++)
            land[x][y] = true;
    }
}

int solution(int **rectangle, size_t rectangle_rows, size_t rectangle_cols, int characterX,
             int characterY, int itemX, int itemY) {
    (void)rectangle_cols;
    for (size_t i = 0; i < rectangle_rows; i++)
        cover(rectangle[i]);
    int length = 0;
    for (int x = characterX, y = characterY; x != itemX || y != itemY; length++) {
        if (land[x][y] && !land[x][y - 1])
            x++;
        else if (land[x - 1][y] && !land[x][y])
            y++;
        else if (land[x - 1][y - 1] && !land[x - 1][y])
            x--;
        else
            y--;
    }
    return length;
}
