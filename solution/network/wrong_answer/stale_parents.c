/* Flaw: union-find that counts distinct parents at the end. A parent need not be a root any more.
 */
#include <stdbool.h>
#include <stddef.h>

static size_t parent[200];

static size_t find(size_t computer) {
    if (parent[computer] != computer)
        parent[computer] = find(parent[computer]);
    return parent[computer];
}

static void unite(size_t a, size_t b) {
    size_t first = find(a), second = find(b);
    if (first < second)
        parent[second] = first;
    else
        parent[first] = second;
}

int solution(int n, int **computers, size_t computers_rows, size_t computers_cols) {
    for (size_t i = 0; i < computers_rows; i++)
        parent[i] = i;
    for (size_t i = 0; i < computers_rows; i++) {
        for (size_t j = i + 1; j < computers_cols; j++) {
            if (computers[i][j])
                unite(i, j);
        }
    }
    bool counted[200] = {false};
    int networks = 0;
    for (int i = 0; i < n; i++) {
        networks += !counted[parent[i]];
        counted[parent[i]] = true;
    }
    return networks;
}
