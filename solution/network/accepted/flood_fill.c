/* Each depth-first search from an unmarked computer marks one whole network. */
#include <stdbool.h>
#include <stddef.h>

static bool marked[200];

static void flood(int computer, int n, int **computers) {
    marked[computer] = true;
    for (int other = 0; other < n; other++) {
        if (computers[computer][other] && !marked[other])
            flood(other, n, computers);
    }
}

int solution(int n, int **computers, size_t computers_rows, size_t computers_cols) {
    (void)computers_rows;
    (void)computers_cols;
    int networks = 0;
    for (int i = 0; i < n; i++) {
        if (!marked[i]) {
            flood(i, n, computers);
            networks++;
        }
    }
    return networks;
}
