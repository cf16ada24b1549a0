/* Flaw: reads only the upper half of the symmetric matrix, so the search never steps down to a
 * lower number. */
#include <stdbool.h>
#include <stddef.h>

int solution(int n, int **computers, size_t computers_rows, size_t computers_cols) {
    bool reached[200] = {false};
    for (size_t i = 0; i < computers_rows; i++) {
        n -= reached[i];
        for (size_t j = i + 1; j < computers_cols; j++)
            reached[j] |= computers[i][j];
    }
    return n;
}
