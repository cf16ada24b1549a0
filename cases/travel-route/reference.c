/* Hierholzer's algorithm. Always take the earliest unused ticket; an airport with none left is the
 * last of what remains of the route, so the route fills from its end. */
#include <stdlib.h>
#include <string.h>

enum { MAX_TICKETS = 10000, AIRPORTS = 26 * 26 * 26 };

typedef struct Ticket {
    const char *from, *to;
    struct Ticket *next; /* from the same airport, in alphabetical order */
} Ticket;

size_t solution_len;

static Ticket sorted[MAX_TICKETS];
static Ticket *unused[AIRPORTS];
static const char *stack[MAX_TICKETS + 1];

static Ticket **unused_from(const char *airport) {
    int code = 0;
    for (; *airport; airport++)
        code = code * 26 + (*airport - 'A');
    return &unused[code];
}

static int latest_first(const void *a, const void *b) {
    return strcmp(((const Ticket *)b)->to, ((const Ticket *)a)->to);
}

char **solution(const char ***tickets, size_t tickets_rows, size_t tickets_cols) {
    (void)tickets_cols;
    for (size_t i = 0; i < tickets_rows; i++)
        sorted[i] = (Ticket){tickets[i][0], tickets[i][1], NULL};
    qsort(sorted, tickets_rows, sizeof *sorted, latest_first);
    for (size_t i = 0; i < tickets_rows; i++) {
        sorted[i].next = *unused_from(sorted[i].from);
        *unused_from(sorted[i].from) = &sorted[i];
    }

    solution_len = tickets_rows + 1;
    char **route = calloc(solution_len, sizeof *route);
    size_t unfilled = solution_len, height = 0;
    stack[height++] = "ICN";
    while (height > 0) {
        Ticket **ticket = unused_from(stack[height - 1]);
        if (*ticket) {
            stack[height++] = (*ticket)->to;
            *ticket = (*ticket)->next;
        } else {
            route[--unfilled] = strdup(stack[--height]);
        }
    }
    return route;
}
