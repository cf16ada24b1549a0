/* The rectangles are proper, share no coordinate, do not contain each other and form one piece of
 * land, and the two points are different points of its outer boundary. */
#include <stdbool.h>
#include <string.h>

enum { SIDE = 51 };
enum { LEFT, BOTTOM, RIGHT, TOP };

typedef enum Square { UNCOVERED, COVERED, SEA, LAND } Square;

static Square squares[SIDE][SIDE]; /* by their bottom left corners */

static bool share_coordinate(const int a[], const int b[]) {
    for (int i = LEFT; i <= TOP; i++) {
        if (a[i] == b[i] || a[i] == b[(i + 2) % 4])
            return true;
    }
    return false;
}

static bool contains(const int a[], const int b[]) {
    return a[LEFT] < b[LEFT] && a[BOTTOM] < b[BOTTOM] && a[RIGHT] > b[RIGHT] && a[TOP] > b[TOP];
}

static bool is_legal(int **rectangle, size_t count, size_t index) {
    const int *r = rectangle[index];
    for (size_t other = 0; other < count; other++) {
        if (other != index &&
            (share_coordinate(r, rectangle[other]) || contains(r, rectangle[other])))
            return false;
    }
    return r[LEFT] < r[RIGHT] && r[BOTTOM] < r[TOP];
}

static void cover(const int r[]) {
    for (int x = r[LEFT]; x < r[RIGHT]; x++) {
        for (int y = r[BOTTOM]; y < r[TOP]; y++)
            squares[x][y] = COVERED;
    }
}

static void flood(int x, int y, Square from, Square to) {
    if (x < 0 || x >= SIDE || y < 0 || y >= SIDE || squares[x][y] != from)
        return;
    squares[x][y] = to;
    flood(x + 1, y, from, to);
    flood(x - 1, y, from, to);
    flood(x, y + 1, from, to);
    flood(x, y - 1, from, to);
}

static bool touches(int x, int y, Square kind) {
    return squares[x][y] == kind || squares[x - 1][y] == kind || squares[x][y - 1] == kind ||
           squares[x - 1][y - 1] == kind;
}

static bool is_coast(int x, int y) {
    return touches(x, y, LAND) && touches(x, y, SEA);
}

bool solution(int **rectangle, size_t rectangle_rows, size_t rectangle_cols, int characterX,
              int characterY, int itemX, int itemY) {
    if (rectangle_cols != 4 || (characterX == itemX && characterY == itemY))
        return false;
    memset(squares, 0, sizeof squares);
    for (size_t i = 0; i < rectangle_rows; i++) {
        if (!is_legal(rectangle, rectangle_rows, i))
            return false;
        cover(rectangle[i]);
    }
    flood(0, 0, UNCOVERED, SEA);
    flood(rectangle[0][LEFT], rectangle[0][BOTTOM], COVERED, LAND);
    for (size_t i = 0; i < rectangle_rows; i++) {
        if (squares[rectangle[i][LEFT]][rectangle[i][BOTTOM]] != LAND)
            return false;
    }
    return is_coast(characterX, characterY) && is_coast(itemX, itemY);
}
