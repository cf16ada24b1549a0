/* Flaw: steps between any two boundary points that are one unit apart, even across a notch or
 * through a thin strip of land. */
#include <stdbool.h>
#include <stddef.h>

static int best[52][52]; /* steps + 1; 0 until reached */

static bool on_boundary(int **rectangle, size_t count, int x, int y) {
    bool touching = false;
    for (size_t i = 0; i < count; i++) {
        const int *r = rectangle[i];
        if (r[0] < x && x < r[2] && r[1] < y && y < r[3])
            return false;
        touching |= r[0] <= x && x <= r[2] && r[1] <= y && y <= r[3];
    }
    return touching;
}

static void spread(int **rectangle, size_t count, int x, int y, int points) {
    if (!on_boundary(rectangle, count, x, y) || (best[x][y] && best[x][y] <= points))
        return;
    best[x][y] = points;
    spread(rectangle, count, x + 1, y, points + 1);
    spread(rectangle, count, x - 1, y, points + 1);
    spread(rectangle, count, x, y + 1, points + 1);
    spread(rectangle, count, x, y - 1, points + 1);
}

int solution(int **rectangle, size_t rectangle_rows, size_t rectangle_cols, int characterX,
             int characterY, int itemX, int itemY) {
    (void)rectangle_cols;
    spread(rectangle, rectangle_rows, characterX, characterY, 1);
    return best[itemX][itemY] - 1;
}
