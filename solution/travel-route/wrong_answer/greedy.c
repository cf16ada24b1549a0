/* Flaw: always flies to the earliest airport, even into a dead end with tickets left over. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

size_t solution_len;

static bool used[10000];

/* `count` when no ticket is left. */
static size_t earliest_from(const char *airport, const char ***tickets, size_t count) {
    size_t best = count;
    for (size_t i = 0; i < count; i++) {
        if (used[i] || strcmp(tickets[i][0], airport) != 0)
            continue;
        if (best == count || strcmp(tickets[i][1], tickets[best][1]) < 0)
            best = i;
    }
    return best;
}

char **solution(const char ***tickets, size_t tickets_rows, size_t tickets_cols) {
    (void)tickets_cols;
    char **route = malloc((tickets_rows + 1) * sizeof *route);
    for (const char *airport = "ICN";;) {
        route[solution_len++] = strdup(airport);
        size_t ticket = earliest_from(airport, tickets, tickets_rows);
        if (ticket == tickets_rows)
            return route;
        used[ticket] = true;
        airport = tickets[ticket][1];
    }
}
