/* Makes a journey and shuffles its tickets, so a route always exists. Few airports give equal
 * tickets and real choices; neighbouring codes give names that differ only in their last letter. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_TICKETS = 10000, MAX_AIRPORTS = 10000, CODES = 26 * 26 * 26 };
enum { ICN = (('I' - 'A') * 26 + 'C' - 'A') * 26 + 'N' - 'A' };

typedef struct Journey {
    int tickets, airports;
    int stops[MAX_TICKETS + 1]; /* airports by number; 0 is ICN */
} Journey;

/* Proposes the airport after `flown` tickets. */
typedef int Shape(const Journey *journey, int flown);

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

static int anywhere(const Journey *journey, int flown) {
    (void)flown;
    return between(0, journey->airports - 1);
}

static int in_turn(const Journey *journey, int flown) {
    return flown % journey->airports;
}

static int through_a_hub(const Journey *journey, int flown) {
    return flown % 2 == 0 ? 0 : between(1, journey->airports - 1);
}

/* Two regions with one flight between them, which must not be taken too early. */
static int one_way_out(const Journey *journey, int flown) {
    int border = journey->airports / 2;
    return flown * 3 <= journey->tickets ? between(0, border - 1)
                                         : between(border, journey->airports - 1);
}

/* False when the journey names fewer than three airports. */
static bool travel(Journey *journey) {
    static Shape *const shapes[] = {anywhere, anywhere, in_turn, through_a_hub, one_way_out};
    Shape *shape = shapes[between(0, 4)];
    bool third = false;
    for (int flown = 1; flown <= journey->tickets; flown++) {
        int stop = shape(journey, flown);
        if (stop == journey->stops[flown - 1])
            stop = (stop + 1) % journey->airports;
        journey->stops[flown] = stop;
        third |= stop != 0 && stop != journey->stops[1];
    }
    return third;
}

/* Codes from a random start, at a stride that shares no factor with their number. */
static void name_airports(int codes[], int count) {
    static const int strides[] = {1, CODES - 1, 27, 677, 7919};
    int code = between(0, CODES - 1), stride = strides[between(0, 4)];
    codes[0] = ICN;
    for (int i = 1; i < count; code = (code + stride) % CODES) {
        if (code != ICN)
            codes[i++] = code;
    }
}

static char *write_airport(char *out, int code) {
    return out +
           sprintf(out, "\"%c%c%c\",", 'A' + code / 676, 'A' + code / 26 % 26, 'A' + code % 26);
}

static char *to_json(const Journey *journey) {
    static int codes[MAX_AIRPORTS], order[MAX_TICKETS];
    name_airports(codes, journey->airports);
    for (int i = 0; i < journey->tickets; i++) {
        int place = between(0, i);
        order[i] = order[place];
        order[place] = i;
    }
    char *json = malloc((size_t)journey->tickets * 14 + 8), *out = json;
    out += sprintf(out, "[[");
    for (int i = 0; i < journey->tickets; i++) {
        *out++ = '[';
        out = write_airport(out, codes[journey->stops[order[i]]]);
        out = write_airport(out, codes[journey->stops[order[i] + 1]]) - 1;
        out += sprintf(out, "],");
    }
    sprintf(out - 1, "]]");
    return json;
}

char *solution(long long seed, int size) {
    static Journey journey;
    state = (uint64_t)seed * 0x9E3779B97F4A7C15U;
    state ^= state >> 32;

    /* Most mistakes show on a short journey, and a long one is slow to try. */
    journey.tickets = scaled(2, size >= 80 && between(0, 7) == 0 ? MAX_TICKETS : 80, size);
    int most = journey.tickets < MAX_AIRPORTS ? journey.tickets + 1 : MAX_AIRPORTS;
    journey.airports = between(0, 2) && most > 6 ? between(3, 6) : scaled(3, most, 100);
    while (!travel(&journey))
        continue;
    return to_json(&journey);
}
