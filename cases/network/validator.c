/* The matrix is symmetric, with 1 on its diagonal. */
#include <stdbool.h>
#include <stddef.h>

bool solution(int n, int **computers, size_t computers_rows, size_t computers_cols) {
    if (computers_rows != (size_t)n || computers_cols != (size_t)n)
        return false;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j <= i; j++) {
            if (computers[i][j] != (i == j ? 1 : computers[j][i]))
                return false;
        }
    }
    return true;
}
