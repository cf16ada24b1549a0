/* Hopcroft and Karp's algorithm. The graph can have n² edges, so they are never listed: a row finds
 * its neighbours in a tree, which gives each away once. A round thus makes O(n) searches, and there
 * are at most O(√n) rounds. */
#include "problem/row_matching.h"

#include "base/alloc.h"

#include <stdlib.h>

typedef struct RowMatching {
    RowTable expected;
    double tolerance;
    size_t *partners;
    bool *paired;      /* for each expected row */
    RowForest all;     /* one tree of every actual row */
    RowForest layered; /* a tree for each layer */
    RowSpan *layers;   /* the actual rows, by their distance from an unpaired expected row */
    size_t layer_count;
    size_t *path; /* an actual row from each layer */
} RowMatching;

static size_t take_neighbour(const RowMatching *matching, RowForest *forest, RowSpan tree,
                             size_t expected) {
    const double *row = &matching->expected.numbers[expected * matching->expected.width];
    return row_tree_take(forest, tree, row, matching->tolerance);
}

static void add_neighbours(RowMatching *matching, size_t expected, RowSpan *layer) {
    RowSpan whole = {0, matching->all.table.count};
    for (size_t row; (row = take_neighbour(matching, &matching->all, whole, expected)) != NO_ROW;)
        matching->layered.rows[layer->end++] = row;
}

/* A breadth-first search from the unpaired expected rows. True if it reaches an unpaired actual
 * row. It goes on past the first, so that a round can also use longer paths. */
static bool find_layers(RowMatching *matching) {
    row_tree_refill(&matching->all, (RowSpan){0, matching->all.table.count});
    RowSpan layer = {0, 0};
    for (size_t i = 0; i < matching->expected.count; i++)
        if (!matching->paired[i])
            add_neighbours(matching, i, &layer);
    size_t useful = 0;
    for (size_t count = 1; layer.first < layer.end; count++) {
        matching->layers[count - 1] = layer;
        RowSpan next = {layer.end, layer.end};
        for (size_t i = layer.first; i < layer.end; i++) {
            size_t partner = matching->partners[matching->layered.rows[i]];
            if (partner == NO_ROW)
                useful = count;
            else
                add_neighbours(matching, partner, &next);
        }
        layer = next;
    }
    matching->layer_count = useful;
    return useful > 0;
}

/* Each actual row on the path passes to the expected row that reached it. */
static void flip_path(RowMatching *matching, size_t start, size_t last) {
    const size_t *path = matching->path;
    for (size_t depth = last; depth > 0; depth--)
        matching->partners[path[depth]] = matching->partners[path[depth - 1]];
    matching->partners[path[0]] = start;
    matching->paired[start] = true;
}

/* A depth-first search down the layers. It is a loop because a path may hold every row. */
static void augment_from(RowMatching *matching, size_t start) {
    for (size_t depth = 0;;) {
        size_t from = depth == 0 ? start : matching->partners[matching->path[depth - 1]];
        size_t row = depth < matching->layer_count ? take_neighbour(matching, &matching->layered,
                                                                    matching->layers[depth], from)
                                                   : NO_ROW;
        if (row == NO_ROW) {
            if (depth-- == 0)
                return;
            continue;
        }
        matching->path[depth] = row;
        if (matching->partners[row] == NO_ROW) {
            flip_path(matching, start, depth);
            return;
        }
        depth++;
    }
}

void rows_match(RowTable expected, RowTable actual, double tolerance, size_t *partners) {
    AUTO_FREE bool *paired = xcalloc(expected.count + 1, sizeof *paired);
    AUTO_FREE RowSpan *layers = xcalloc(actual.count + 1, sizeof *layers);
    AUTO_FREE size_t *path = xcalloc(actual.count + 1, sizeof *path);
    RowMatching matching = {.expected = expected,
                            .tolerance = tolerance,
                            .partners = partners,
                            .paired = paired,
                            .all = row_forest_new(actual),
                            .layered = row_forest_new(actual),
                            .layers = layers,
                            .path = path};
    for (size_t i = 0; i < actual.count; i++) {
        matching.all.rows[i] = i;
        if (partners[i] != NO_ROW)
            paired[partners[i]] = true;
    }
    row_tree_plant(&matching.all, (RowSpan){0, actual.count});
    while (find_layers(&matching)) {
        for (size_t i = 0; i < matching.layer_count; i++)
            row_tree_plant(&matching.layered, layers[i]);
        for (size_t i = 0; i < expected.count; i++)
            if (!paired[i])
                augment_from(&matching, i);
    }
    row_forest_free(&matching.all);
    row_forest_free(&matching.layered);
}
