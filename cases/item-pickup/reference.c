/* Walks once round the boundary, keeping the land on the left, and notes where the item lies. The
 * answer is the shorter part of the loop. */
#include <stdbool.h>
#include <stddef.h>

typedef struct Point {
    int x, y;
} Point;

/* Is the unit square with this bottom left corner part of the land? */
static bool is_land(int **rectangle, size_t count, int x, int y) {
    for (size_t i = 0; i < count; i++) {
        const int *r = rectangle[i];
        if (r[0] <= x && x < r[2] && r[1] <= y && y < r[3])
            return true;
    }
    return false;
}

/* Rectangles share no coordinate, so just one direction has land on its left only. */
static Point step(int **rectangle, size_t count, Point at) {
    bool north_east = is_land(rectangle, count, at.x, at.y);
    bool north_west = is_land(rectangle, count, at.x - 1, at.y);
    bool south_west = is_land(rectangle, count, at.x - 1, at.y - 1);
    bool south_east = is_land(rectangle, count, at.x, at.y - 1);
    if (north_east && !south_east)
        return (Point){at.x + 1, at.y};
    if (north_west && !north_east)
        return (Point){at.x, at.y + 1};
    if (south_west && !north_west)
        return (Point){at.x - 1, at.y};
    return (Point){at.x, at.y - 1};
}

static int walk(int **rectangle, size_t count, Point from, Point to) {
    int length = 0;
    for (; from.x != to.x || from.y != to.y; length++)
        from = step(rectangle, count, from);
    return length;
}

int solution(int **rectangle, size_t rectangle_rows, size_t rectangle_cols, int characterX,
             int characterY, int itemX, int itemY) {
    (void)rectangle_cols;
    Point character = {characterX, characterY}, item = {itemX, itemY};
    int there = walk(rectangle, rectangle_rows, character, item);
    int back = walk(rectangle, rectangle_rows, item, character);
    return there < back ? there : back;
}
