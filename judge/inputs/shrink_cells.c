/* Passes that simplify many cells at once. */
#include "inputs/cells.h"
#include "inputs/shrink_passes.h"

#include <math.h>
#include <sys/param.h>

enum { MAX_BLOCKS = 32, MAX_GAPS = 32, MAX_SWAPPED_ELEMENTS = 12 };

/* Renames letters in order of appearance, which keeps what is equal and what is not. */
static void try_relabelling(Shrinker *shrinker, bool by_column) {
    json_t *candidate = shrinker_copy(shrinker);
    AUTO_INPUT_CELLS cells = input_cells_of(shrinker->space, candidate);
    AUTO_JSON *tables = json_array();
    for (size_t i = 0; i < cells.count; i++) {
        const InputCell *cell = &cells.items[i];
        if (cell->domain->kind != CELL_LETTER)
            continue;
        size_t table = by_column ? cell->column : 0;
        if (table == json_array_size(tables))
            json_array_append_new(tables, json_object());
        size_t rank = node_set_index(json_array_get(tables, table), cell->value);
        if (rank < cell->domain->letter_count)
            json_integer_set(cell->value, cell->domain->letters[rank]);
    }
    shrinker_offer(shrinker, candidate);
}

void shrink_by_relabelling(Shrinker *shrinker) {
    try_relabelling(shrinker, true);
    try_relabelling(shrinker, false);
}

static void make_simplest(const ParameterDomain *domain, ValueRange range, json_t *cell) {
    if (domain->kind == CELL_REAL)
        json_real_set(cell, fmax(range.real_low, fmin(range.real_high, 0)));
    else
        json_integer_set(cell,
                         domain->kind == CELL_LETTER ? domain->letters[0] : range_simplest(range));
}

static void try_blanking(Shrinker *shrinker, size_t parameter, size_t start, size_t count) {
    const ParameterDomain *domain = &shrinker->space->domains[parameter];
    json_t *candidate = shrinker_copy(shrinker);
    ValueRange range = space_range(shrinker->space, candidate, parameter);
    AUTO_JSON *cells = input_tree_nodes(candidate, parameter, domain->axes);
    for (size_t i = start; i < start + count && i < json_array_size(cells); i++)
        make_simplest(domain, range, json_array_get(cells, i));
    shrinker_offer(shrinker, candidate);
}

void shrink_by_blanking(Shrinker *shrinker) {
    for (size_t parameter = 0; parameter < shrinker->space->signature.count; parameter++) {
        const ParameterDomain *domain = &shrinker->space->domains[parameter];
        if (domain->levels[0]->unique)
            continue;
        AUTO_JSON *cells = input_tree_nodes(shrinker->best, parameter, domain->axes);
        size_t count = json_array_size(cells);
        for (size_t block = count; block >= MAX(4, count / MAX_BLOCKS); block /= 2)
            for (size_t start = 0; start < count && shrinker_active(shrinker); start += block)
                try_blanking(shrinker, parameter, start, block);
    }
}

static bool is_non_length_integer(const InputCell *cell) {
    return cell->domain->kind == CELL_INTEGER && !cell->domain->bounds_length;
}

/* The least integer in the tree above `floor`; `floor` when there is none. */
static int64_t next_above(const Shrinker *shrinker, int64_t floor) {
    AUTO_INPUT_CELLS cells = input_cells_of(shrinker->space, shrinker->best);
    int64_t next = floor;
    for (size_t i = 0; i < cells.count; i++) {
        int64_t value = json_integer_value(cells.items[i].value);
        if (is_non_length_integer(&cells.items[i]) && value > floor &&
            (next == floor || value < next))
            next = value;
    }
    return next;
}

static bool try_lowering_above(Shrinker *shrinker, int64_t floor, int64_t step) {
    json_t *candidate = shrinker_copy(shrinker);
    AUTO_INPUT_CELLS cells = input_cells_of(shrinker->space, candidate);
    for (size_t i = 0; i < cells.count; i++) {
        int64_t value = json_integer_value(cells.items[i].value);
        if (is_non_length_integer(&cells.items[i]) && value > floor)
            json_integer_set(cells.items[i].value, value - step);
    }
    return shrinker_offer(shrinker, candidate);
}

/* Slides all the larger integers down together, which keeps their order and their differences:
 * coordinates, times, the numbers of a graph's nodes. */
void shrink_gaps(Shrinker *shrinker) {
    int64_t floor = 0;
    for (int gap = 0; gap < MAX_GAPS && shrinker_active(shrinker); gap++) {
        int64_t width = next_above(shrinker, floor) - floor;
        if (width == 0)
            return;
        if (try_lowering_above(shrinker, floor, width))
            continue;
        if (width > 1 && !try_lowering_above(shrinker, floor, width - 1) && width > 2)
            try_lowering_above(shrinker, floor, width - 2);
        floor = next_above(shrinker, floor);
    }
}

static void try_swaps(Shrinker *shrinker, size_t parameter) {
    size_t length = json_array_size(json_array_get(shrinker->best, parameter));
    for (size_t i = 1; length <= MAX_SWAPPED_ELEMENTS && i < length; i++) {
        json_t *candidate = shrinker_copy(shrinker);
        json_t *array = json_array_get(candidate, parameter);
        if (i < json_array_size(array))
            node_swap(array, i - 1, i);
        shrinker_offer(shrinker, candidate);
    }
}

void shrink_order(Shrinker *shrinker) {
    for (size_t parameter = 0; parameter < shrinker->space->signature.count; parameter++) {
        if (shrinker->space->domains[parameter].axes == 0)
            continue;
        json_t *candidate = shrinker_copy(shrinker);
        node_sort(json_array_get(candidate, parameter));
        if (!shrinker_offer(shrinker, candidate))
            try_swaps(shrinker, parameter);
    }
}
