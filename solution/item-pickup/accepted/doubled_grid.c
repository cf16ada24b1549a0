/* Breadth-first search over boundary points with all coordinates doubled, which puts a point of sea
 * or land between two edges that are one unit apart. */
#include <stdbool.h>
#include <stddef.h>

enum { SIDE = 102 };

static bool on_edge[SIDE][SIDE], inside[SIDE][SIDE];

static void draw(const int r[]) {
    for (int x = 2 * r[0]; x <= 2 * r[2]; x++) {
        for (int y = 2 * r[1]; y <= 2 * r[3]; y++) {
            bool edge = x == 2 * r[0] || x == 2 * r[2] || y == 2 * r[1] || y == 2 * r[3];
            (edge ? on_edge : inside)[x][y] = true;
        }
    }
}

int solution(int **rectangle, size_t rectangle_rows, size_t rectangle_cols, int characterX,
             int characterY, int itemX, int itemY) {
    static const int moves[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static struct Visit { int x, y, halves; } queue[SIDE * SIDE];
    (void)rectangle_cols;
    for (size_t i = 0; i < rectangle_rows; i++)
        draw(rectangle[i]);

    queue[0] = (struct Visit){2 * characterX, 2 * characterY, 0};
    int head = 0;
    for (int tail = 1; queue[head].x != 2 * itemX || queue[head].y != 2 * itemY; head++) {
        for (int i = 0; i < 4; i++) {
            int x = queue[head].x + moves[i][0], y = queue[head].y + moves[i][1];
            if (on_edge[x][y] && !inside[x][y]) {
                on_edge[x][y] = false;
                queue[tail++] = (struct Visit){x, y, queue[head].halves + 1};
            }
        }
    }
    return queue[head].halves / 2;
}
