/* Flaw: takes every cable to merge two networks, but one that closes a cycle merges nothing. */
#include <stddef.h>

int solution(int n, int **computers, size_t computers_rows, size_t computers_cols) {
    for (size_t i = 0; i < computers_rows; i++) {
        for (size_t j = i + 1; j < computers_cols; j++)
            n -= computers[i][j];
    }
    return n < 1 ? 1 : n;
}
