/* Breadth-first search. A cell becomes a wall as it enters the queue, so it enters only once. */
#include <stddef.h>

enum { MAX_CELLS = 100 * 100 };

typedef struct Visit {
    int row, column;
    int cells; /* on the path so far */
} Visit;

static Visit queue[MAX_CELLS];
static int queued;

static void enter(int **maps, int rows, int columns, Visit visit) {
    if (visit.row < 0 || visit.row >= rows || visit.column < 0 || visit.column >= columns)
        return;
    if (maps[visit.row][visit.column] == 1) {
        maps[visit.row][visit.column] = 0;
        queue[queued++] = visit;
    }
}

int solution(int **maps, size_t maps_rows, size_t maps_cols) {
    int rows = (int)maps_rows, columns = (int)maps_cols;
    enter(maps, rows, columns, (Visit){0, 0, 1});
    for (int head = 0; head < queued; head++) {
        int row = queue[head].row, column = queue[head].column, cells = queue[head].cells;
        if (row == rows - 1 && column == columns - 1)
            return cells;
        enter(maps, rows, columns, (Visit){row - 1, column, cells + 1});
        enter(maps, rows, columns, (Visit){row + 1, column, cells + 1});
        enter(maps, rows, columns, (Visit){row, column - 1, cells + 1});
        enter(maps, rows, columns, (Visit){row, column + 1, cells + 1});
    }
    return -1;
}
