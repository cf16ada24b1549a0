/* Union-find: every cable between two different networks leaves one network fewer. */
#include <stddef.h>

enum { MAX_COMPUTERS = 200 };

static size_t parent[MAX_COMPUTERS];

static size_t root(size_t computer) {
    while (parent[computer] != computer)
        computer = parent[computer];
    return computer;
}

int solution(int n, int **computers, size_t computers_rows, size_t computers_cols) {
    for (size_t i = 0; i < computers_rows; i++)
        parent[i] = i;

    int networks = n;
    for (size_t i = 0; i < computers_rows; i++) {
        for (size_t j = i + 1; j < computers_cols; j++) {
            if (computers[i][j] == 1 && root(i) != root(j)) {
                parent[root(j)] = root(i);
                networks--;
            }
        }
    }
    return networks;
}
