/* Backtracking over the sorted tickets. It undoes a wrong flight only after trying every order of
 * the tickets beyond it, so it cannot do the challenge one-way-out. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

size_t solution_len;

static bool used[10000];

static int by_destination(const void *a, const void *b) {
    return strcmp((*(const char **const *)a)[1], (*(const char **const *)b)[1]);
}

static bool extend(const char *route[], size_t flown, const char ***tickets, size_t count) {
    if (flown == count)
        return true;
    for (size_t i = 0; i < count; i++) {
        if (used[i] || strcmp(tickets[i][0], route[flown]) != 0)
            continue;
        used[i] = true;
        route[flown + 1] = tickets[i][1];
        if (extend(route, flown + 1, tickets, count))
            return true;
        used[i] = false;
    }
    return false;
}

char **solution(const char ***tickets, size_t tickets_rows, size_t tickets_cols) {
    (void)tickets_cols;
    qsort(tickets, tickets_rows, sizeof *tickets, by_destination);
    solution_len = tickets_rows + 1;
    const char **route = malloc(solution_len * sizeof *route);
    route[0] = "ICN";
    extend(route, 0, tickets, tickets_rows);
    return (char **)route;
}
