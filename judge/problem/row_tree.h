/* Finds, among many rows of doubles, one that is within the tolerance of a given row, and takes it
 * out. It is a k-d tree that lies in the caller's array of row numbers. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NO_ROW SIZE_MAX

/* `count` rows of `width` numbers, end to end. */
typedef struct RowTable {
    const double *numbers;
    size_t count, width;
} RowTable;

/* The tolerance is absolute below 1, and relative above. */
static inline bool is_within_tolerance(double expected, double actual, double tolerance) {
    return fabs(actual - expected) <= tolerance * (fabs(expected) > 1 ? fabs(expected) : 1);
}

/* Room for trees over one table. A tree is a span of `rows`, and the middle of a span is its root,
 * with the two halves as subtrees. So spans that do not overlap can each be a tree. */
typedef struct RowForest {
    RowTable table;
    size_t *rows;   /* the caller fills a span with row numbers before planting it */
    double *bounds; /* for each subtree, the least and the greatest number of each column */
    size_t *left;   /* for each subtree, how many of its rows have not been taken */
    bool *taken;
} RowForest;

typedef struct RowSpan {
    size_t first, end;
} RowSpan;

RowForest row_forest_new(RowTable table);
void row_forest_free(RowForest *forest);

/* Reorders the span's rows into a tree. */
void row_tree_plant(RowForest *forest, RowSpan span);
/* Puts back every row that was taken. */
void row_tree_refill(RowForest *forest, RowSpan span);
/* The number of a row that matches `expected` and has not been taken before, or NO_ROW. */
size_t row_tree_take(RowForest *forest, RowSpan span, const double *expected, double tolerance);
