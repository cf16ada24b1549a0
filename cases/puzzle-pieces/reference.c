/* Gives every shape a key that turning does not change: the smallest bit picture of its four turns.
 * Holes and pieces with one key are interchangeable, so they pair off in any order. */
#include <stddef.h>
#include <stdint.h>

enum { MAX_CELLS = 6, MAX_SHAPES = 50 * 50 / 2 };

typedef struct Grid {
    int **cells;
    int rows, columns;
    int wanted; /* the value that shapes are made of */
} Grid;

typedef struct Shape {
    int rows[MAX_CELLS], columns[MAX_CELLS];
    int size;
} Shape;

static void lift(Grid grid, int row, int column, Shape *shape) {
    if (row < 0 || row >= grid.rows || column < 0 || column >= grid.columns ||
        grid.cells[row][column] != grid.wanted)
        return;
    grid.cells[row][column] = !grid.wanted;
    shape->rows[shape->size] = row;
    shape->columns[shape->size++] = column;
    lift(grid, row + 1, column, shape);
    lift(grid, row - 1, column, shape);
    lift(grid, row, column + 1, shape);
    lift(grid, row, column - 1, shape);
}

static int least(const int values[], int count) {
    int result = values[0];
    for (int i = 1; i < count; i++)
        result = values[i] < result ? values[i] : result;
    return result;
}

static uint64_t key_of(Shape shape) {
    uint64_t key = UINT64_MAX;
    for (int turn = 0; turn < 4; turn++) {
        int top = least(shape.rows, shape.size), left = least(shape.columns, shape.size);
        uint64_t picture = 0;
        for (int i = 0; i < shape.size; i++) {
            int row = shape.rows[i] - top, column = shape.columns[i] - left;
            picture |= UINT64_C(1) << (row * MAX_CELLS + column);
            shape.rows[i] = column;
            shape.columns[i] = -row;
        }
        key = picture < key ? picture : key;
    }
    return key;
}

static int collect_keys(Grid grid, uint64_t keys[]) {
    int count = 0;
    for (int row = 0; row < grid.rows; row++) {
        for (int column = 0; column < grid.columns; column++) {
            Shape shape = {0};
            lift(grid, row, column, &shape);
            if (shape.size > 0)
                keys[count++] = key_of(shape);
        }
    }
    return count;
}

int solution(int **game_board, size_t game_board_rows, size_t game_board_cols, int **table,
             size_t table_rows, size_t table_cols) {
    static uint64_t holes[MAX_SHAPES], pieces[MAX_SHAPES];
    int hole_count =
        collect_keys((Grid){game_board, (int)game_board_rows, (int)game_board_cols, 0}, holes);
    int piece_count = collect_keys((Grid){table, (int)table_rows, (int)table_cols, 1}, pieces);

    int filled = 0;
    for (int hole = 0; hole < hole_count; hole++) {
        for (int piece = 0; piece < piece_count; piece++) {
            if (pieces[piece] == holes[hole]) {
                filled += __builtin_popcountll(holes[hole]);
                pieces[piece] = pieces[--piece_count];
                break;
            }
        }
    }
    return filled;
}
