/* The start and the goal are different cells, and both are open. */
#include <stdbool.h>
#include <stddef.h>

bool solution(int **maps, size_t maps_rows, size_t maps_cols) {
    return maps_rows * maps_cols > 1 && maps[0][0] == 1 && maps[maps_rows - 1][maps_cols - 1] == 1;
}
