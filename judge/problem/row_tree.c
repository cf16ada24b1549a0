#include "problem/row_tree.h"

#include "base/alloc.h"

#include <stdlib.h>

enum { MAX_LEAF_ROWS = 24 };

RowForest row_forest_new(RowTable table) {
    return (RowForest){.table = table,
                       .rows = xcalloc(table.count + 1, sizeof(size_t)),
                       .bounds = xcalloc(2 * table.count * table.width + 1, sizeof(double)),
                       .left = xcalloc(table.count + 1, sizeof(size_t)),
                       .taken = xcalloc(table.count + 1, sizeof(bool))};
}

void row_forest_free(RowForest *forest) {
    free(forest->rows);
    free(forest->bounds);
    free(forest->left);
    free(forest->taken);
}

static size_t root_of(RowSpan span) {
    return span.first + (span.end - span.first) / 2;
}

/* A few rows are quicker to try one by one than to split further. */
static bool is_leaf(RowSpan span) {
    return span.end - span.first <= MAX_LEAF_ROWS;
}

static RowSpan lower_half(RowSpan span) {
    return (RowSpan){span.first, root_of(span)};
}

static RowSpan upper_half(RowSpan span) {
    return (RowSpan){root_of(span) + 1, span.end};
}

static const double *row_at(const RowForest *forest, size_t place) {
    return &forest->table.numbers[forest->rows[place] * forest->table.width];
}

static double *lows_of(const RowForest *forest, RowSpan span) {
    return &forest->bounds[2 * root_of(span) * forest->table.width];
}

/* Sets the span's bounds, and returns the column in which they lie furthest apart, measured as the
 * tolerance is. */
static size_t measure(RowForest *forest, RowSpan span) {
    double *lows = lows_of(forest, span), *highs = lows + forest->table.width;
    size_t widest = 0;
    double widest_spread = 0;
    for (size_t column = 0; column < forest->table.width; column++) {
        double low = INFINITY, high = -INFINITY;
        for (size_t place = span.first; place < span.end; place++) {
            double number = row_at(forest, place)[column];
            low = number < low ? number : low;
            high = number > high ? number : high;
        }
        lows[column] = low;
        highs[column] = high;
        double spread = (high - low) / fmax(1, fmin(fabs(low), fabs(high)));
        if (spread > widest_spread) {
            widest_spread = spread;
            widest = column;
        }
    }
    return widest;
}

/* `column` is a table whose rows start at the column to sort by. */
static int order_by_column(const void *a, const void *b, void *column) {
    const RowTable *table = column;
    double first = table->numbers[*(const size_t *)a * table->width];
    double second = table->numbers[*(const size_t *)b * table->width];
    return (first > second) - (first < second);
}

static void plant(RowForest *forest, RowSpan span, size_t sorted_by) {
    if (span.first == span.end)
        return;
    size_t widest = measure(forest, span);
    if (is_leaf(span))
        return;
    RowTable column = forest->table;
    column.numbers += widest;
    if (widest != sorted_by)
        qsort_r(&forest->rows[span.first], span.end - span.first, sizeof(size_t), order_by_column,
                &column);
    plant(forest, lower_half(span), widest);
    plant(forest, upper_half(span), widest);
}

void row_tree_plant(RowForest *forest, RowSpan span) {
    plant(forest, span, SIZE_MAX);
    row_tree_refill(forest, span);
}

void row_tree_refill(RowForest *forest, RowSpan span) {
    if (span.first == span.end)
        return;
    forest->left[root_of(span)] = span.end - span.first;
    forest->taken[root_of(span)] = false;
    row_tree_refill(forest, lower_half(span));
    row_tree_refill(forest, upper_half(span));
}

/* Whether some row between these bounds would match. */
static bool reaches(const double *expected, const double *lows, const double *highs, size_t width,
                    double tolerance) {
    for (size_t i = 0; i < width; i++) {
        double nearest = expected[i] < lows[i]    ? lows[i]
                         : expected[i] > highs[i] ? highs[i]
                                                  : expected[i];
        if (!is_within_tolerance(expected[i], nearest, tolerance))
            return false;
    }
    return true;
}

static size_t take_at(RowForest *forest, size_t place, const double *expected, double tolerance) {
    if (forest->taken[place])
        return NO_ROW;
    const double *row = row_at(forest, place);
    for (size_t i = 0; i < forest->table.width; i++)
        if (!is_within_tolerance(expected[i], row[i], tolerance))
            return NO_ROW;
    forest->taken[place] = true;
    return forest->rows[place];
}

size_t row_tree_take(RowForest *forest, RowSpan span, const double *expected, double tolerance) {
    size_t root = root_of(span), width = forest->table.width, row = NO_ROW;
    if (span.first == span.end || forest->left[root] == 0)
        return NO_ROW;
    const double *lows = lows_of(forest, span);
    if (!reaches(expected, lows, lows + width, width, tolerance))
        return NO_ROW;
    if (is_leaf(span)) {
        for (size_t place = span.first; place < span.end && row == NO_ROW; place++)
            row = take_at(forest, place, expected, tolerance);
    } else if ((row = row_tree_take(forest, lower_half(span), expected, tolerance)) == NO_ROW &&
               (row = take_at(forest, root, expected, tolerance)) == NO_ROW) {
        row = row_tree_take(forest, upper_half(span), expected, tolerance);
    }
    forest->left[root] -= row != NO_ROW;
    return row;
}
