/* Flaw: backtracks as if it were listing paths, so a well-connected network takes factorial time.
 */
#include <stdbool.h>
#include <stddef.h>

static bool on_path[200], reached[200];

static void walk(size_t computer, int **computers, size_t count) {
    on_path[computer] = reached[computer] = true;
    for (size_t other = 0; other < count; other++) {
        if (computers[computer][other] && !on_path[other])
            walk(other, computers, count);
    }
    on_path[computer] = false;
}

int solution(int n, int **computers, size_t computers_rows, size_t computers_cols) {
    for (size_t i = 0; i < computers_rows; i++) {
        if (reached[i])
            n--;
        else
            walk(i, computers, computers_cols);
    }
    return n;
}
