/* Flaw: marks a cell when it leaves the queue, so it enters once for each shortest path to it. In
 * an open room the queue outgrows the memory, unless the time runs out first. */
#include <stdlib.h>

typedef struct Node {
    int row, column, cells;
    struct Node *next;
} Node;

static Node *append(Node *tail, int row, int column, int cells) {
    tail->next = malloc(sizeof(Node));
    *tail->next = (Node){row, column, cells, NULL};
    return tail->next;
}

int solution(int **maps, size_t maps_rows, size_t maps_cols) {
    static const int moves[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int rows = (int)maps_rows, columns = (int)maps_cols;
    Node start = {0, 0, 1, NULL}, *tail = &start;
    for (const Node *node = &start; node; node = node->next) {
        if (node->row == rows - 1 && node->column == columns - 1)
            return node->cells;
        maps[node->row][node->column] = 0;
        for (int i = 0; i < 4; i++) {
            int row = node->row + moves[i][0], column = node->column + moves[i][1];
            if (row >= 0 && row < rows && column >= 0 && column < columns && maps[row][column])
                tail = append(tail, row, column, node->cells + 1);
        }
    }
    return -1;
}
