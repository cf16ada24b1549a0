/* There are 3 to 10,000 airports, no ticket stays where it is, and a journey from ICN uses them
 * all. By Euler's theorem it does when all airports hang together with ICN, and no other airport is
 * left more often than it is entered. */
#include <stdbool.h>
#include <string.h>

enum { CODES = 26 * 26 * 26 };

typedef struct Airport {
    bool named;
    int surplus; /* departures less arrivals */
    int parent;  /* for union-find */
} Airport;

static Airport airports[CODES];

static int code_of(const char *name) {
    return ((name[0] - 'A') * 26 + name[1] - 'A') * 26 + name[2] - 'A';
}

static int root(int code) {
    while (airports[code].parent != code) {
        airports[code].parent = airports[airports[code].parent].parent;
        code = airports[code].parent;
    }
    return code;
}

static bool has_journey(void) {
    int start = code_of("ICN"), named = 0;
    for (int code = 0; code < CODES; code++) {
        if (!airports[code].named)
            continue;
        if (root(code) != root(start) || airports[code].surplus > (code == start))
            return false;
        named++;
    }
    return named >= 3 && named <= 10000;
}

bool solution(const char ***tickets, size_t tickets_rows, size_t tickets_cols) {
    if (tickets_cols != 2)
        return false;
    for (int code = 0; code < CODES; code++)
        airports[code] = (Airport){.parent = code};
    for (size_t i = 0; i < tickets_rows; i++) {
        int from = code_of(tickets[i][0]), to = code_of(tickets[i][1]);
        if (from == to)
            return false;
        airports[from].named = airports[to].named = true;
        airports[from].surplus++;
        airports[to].surplus--;
        airports[root(from)].parent = root(to);
    }
    return has_journey();
}
