/* Fleury's algorithm: builds the route from its start, taking the earliest ticket that does not
 * strand the other tickets from this airport, that is, after which the airport can be reached
 * again. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { CODES = 26 * 26 * 26 };

typedef struct Flight {
    int from, to;
    const char *destination;
    struct Flight *next;
} Flight;

size_t solution_len;

static Flight flights[10000];
static Flight *departures[CODES];

static int code_of(const char *name) {
    return ((name[0] - 'A') * 26 + name[1] - 'A') * 26 + name[2] - 'A';
}

static int by_destination(const void *a, const void *b) {
    return ((const Flight *)a)->to - ((const Flight *)b)->to;
}

static bool can_return(const Flight *taken) {
    static int queue[CODES], seen_in[CODES], search;
    seen_in[taken->to] = ++search;
    queue[0] = taken->to;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (const Flight *flight = departures[queue[head]]; flight; flight = flight->next) {
            if (flight->to == taken->from)
                return true;
            if (seen_in[flight->to] != search) {
                seen_in[flight->to] = search;
                queue[tail++] = flight->to;
            }
        }
    }
    return false;
}

static const Flight *depart(int airport) {
    Flight **link = &departures[airport];
    while ((*link)->next && !can_return(*link))
        link = &(*link)->next;
    const Flight *taken = *link;
    *link = taken->next;
    return taken;
}

char **solution(const char ***tickets, size_t tickets_rows, size_t tickets_cols) {
    (void)tickets_cols;
    for (size_t i = 0; i < tickets_rows; i++)
        flights[i] = (Flight){code_of(tickets[i][0]), code_of(tickets[i][1]), tickets[i][1], NULL};
    qsort(flights, tickets_rows, sizeof *flights, by_destination);
    for (size_t i = tickets_rows; i-- > 0;) {
        flights[i].next = departures[flights[i].from];
        departures[flights[i].from] = &flights[i];
    }

    solution_len = tickets_rows + 1;
    char **route = malloc(solution_len * sizeof *route);
    route[0] = strdup("ICN");
    for (size_t i = 1; i < solution_len; i++)
        route[i] = strdup(depart(code_of(route[i - 1]))->destination);
    return route;
}
