/* Deals distinct coordinates to the rectangles until they form legal land, and picks two points of
 * its boundary. Crowded coordinates give notches and strips one unit wide. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_RECTANGLES = 4,
    MAX_COORDINATE = 50,
    MAX_BOUNDARY = MAX_RECTANGLES * 4 * MAX_COORDINATE
};
enum { X, Y };

typedef struct Rectangle {
    int low[2], high[2]; /* by axis */
} Rectangle;

typedef struct Point {
    int x, y;
} Point;

static Rectangle land[MAX_RECTANGLES];
static int count;

static uint64_t state;

static int between(int low, int high) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return low + (int)((state >> 33) % (uint64_t)(high - low + 1));
}

/* `low` at size 1; from size 80 on, `high` half of the time. */
static int scaled(int low, int high, int size) {
    int most = size >= 80 ? high : low + (high - low) * (size - 1) / 79;
    return between(0, 1) ? most : between(low, most);
}

/* 2 * count distinct coordinates in rising order, within `span` of each other. */
static void pick_coordinates(int coordinates[], int span, int size) {
    int next = between(0, 1) ? 1 : scaled(1, MAX_COORDINATE - span + 1, size);
    for (int picked = 0; picked < 2 * count; next++, span--) {
        if (between(1, span) <= 2 * count - picked)
            coordinates[picked++] = next;
    }
}

static void deal_axis(int axis, bool frame, int size) {
    /* Two bars each way, like a #, which chance alone seldom makes. */
    static const int frame_ranks[2][8] = {{0, 7, 1, 6, 2, 3, 4, 5}, {2, 3, 4, 5, 0, 7, 1, 6}};
    int coordinates[2 * MAX_RECTANGLES] = {0}, shuffled[2 * MAX_RECTANGLES] = {0};
    pick_coordinates(coordinates,
                     scaled(2 * count, MAX_COORDINATE, between(0, 1) ? size : size / 8 + 1), size);
    for (int i = 0; i < 2 * count; i++) {
        int place = between(0, i);
        shuffled[i] = shuffled[place];
        shuffled[place] = i;
    }
    const int *ranks = frame ? frame_ranks[axis] : shuffled;
    for (int i = 0; i < count; i++) {
        int a = coordinates[ranks[2 * i]], b = coordinates[ranks[2 * i + 1]];
        land[i].low[axis] = a < b ? a : b;
        land[i].high[axis] = a < b ? b : a;
    }
}

static bool overlaps(Rectangle a, Rectangle b) {
    return a.low[X] < b.high[X] && b.low[X] < a.high[X] && a.low[Y] < b.high[Y] &&
           b.low[Y] < a.high[Y];
}

static bool contains(Rectangle a, Rectangle b) {
    return a.low[X] < b.low[X] && b.high[X] < a.high[X] && a.low[Y] < b.low[Y] &&
           b.high[Y] < a.high[Y];
}

static bool is_legal(void) {
    unsigned connected = 1; /* the rectangles that hang together with the first */
    for (int pass = 0; pass < count; pass++) {
        for (int pair = 0; pair < count * count; pair++) {
            int a = pair / count, b = pair % count;
            if (contains(land[a], land[b]))
                return false;
            if (overlaps(land[a], land[b]))
                connected |= (connected >> a & 1) << b;
        }
    }
    return connected == (1U << count) - 1;
}

static bool is_land(Point at, Point offset) {
    int x = at.x + offset.x, y = at.y + offset.y;
    for (int i = 0; i < count; i++) {
        if (overlaps(land[i], (Rectangle){{x, y}, {x + 1, y + 1}}))
            return true;
    }
    return false;
}

static Point next_on_boundary(Point at) {
    static const Point moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const Point on_left[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    int way = 0;
    while (way < 3 && (!is_land(at, on_left[way]) || is_land(at, on_left[(way + 3) % 4])))
        way++;
    return (Point){at.x + moves[way].x, at.y + moves[way].y};
}

/* Starts at a corner of the leftmost rectangle, which cannot be on the edge of a hole. */
static int trace_boundary(Point boundary[]) {
    Point start = {MAX_COORDINATE, 0};
    for (int i = 0; i < count; i++) {
        if (land[i].low[X] < start.x)
            start = (Point){land[i].low[X], land[i].low[Y]};
    }
    int length = 0;
    for (Point at = start; length == 0 || at.x != start.x || at.y != start.y;
         at = next_on_boundary(at))
        boundary[length++] = at;
    return length;
}

static char *to_json(Point character, Point item) {
    char *json = malloc(128), *out = json;
    out += sprintf(out, "[[");
    for (int i = 0; i < count; i++)
        out += sprintf(out, "[%d,%d,%d,%d],", land[i].low[X], land[i].low[Y], land[i].high[X],
                       land[i].high[Y]);
    sprintf(out - 1, "],%d,%d,%d,%d]", character.x, character.y, item.x, item.y);
    return json;
}

char *solution(long long seed, int size) {
    state = (uint64_t)seed * 0x9E3779B97F4A7C15U;
    state ^= state >> 32;

    count = scaled(1, MAX_RECTANGLES, 3 * size - 2);
    bool frame = count == MAX_RECTANGLES && between(0, 5) == 0;
    do {
        deal_axis(X, frame, size);
        deal_axis(Y, frame, size);
    } while (!is_legal());

    Point boundary[MAX_BOUNDARY];
    int length = trace_boundary(boundary);
    int character = between(0, length - 1);
    return to_json(boundary[character], boundary[(character + between(1, length - 1)) % length]);
}
