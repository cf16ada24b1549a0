/* The traits of one parameter's cells: how often a value occurs, and where in a grid. */
#include "inputs/random.h"
#include "inputs/trait.h"

static bool cell_is(const json_t *cell, int64_t value) {
    return json_is_integer(cell) && json_integer_value(cell) == value;
}

static size_t count_cells(const Trait *trait, const json_t *tree, int64_t value) {
    AUTO_JSON *cells = site_nodes(tree, trait->site);
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(cells); i++)
        count += cell_is(json_array_get(cells, i), value);
    return count;
}

/* Changes up to `count` cells from one value to another. The tree itself decides which. */
static void change_cells(const Trait *trait, json_t *tree, int64_t from, int64_t to, size_t count) {
    AUTO_JSON *cells = site_nodes(tree, trait->site);
    Random random = {value_hash(cells)};
    random_shuffle(&random, cells);
    for (size_t i = 0; i < json_array_size(cells) && count > 0; i++) {
        if (!cell_is(json_array_get(cells, i), from))
            continue;
        json_integer_set(json_array_get(cells, i), to);
        count--;
    }
}

static bool present_holds(const Trait *trait, const json_t *tree) {
    return count_cells(trait, tree, trait->value) > 0;
}

static void impose_present(const Trait *trait, json_t *tree) {
    AUTO_JSON *cells = site_nodes(tree, trait->site);
    Random random = {value_hash(cells)};
    json_integer_set(random_element(&random, cells), trait->value);
}

static bool once_holds(const Trait *trait, const json_t *tree) {
    return count_cells(trait, tree, trait->value) == 1;
}

static void impose_once(const Trait *trait, json_t *tree) {
    size_t count = count_cells(trait, tree, trait->value);
    if (count > 1)
        change_cells(trait, tree, trait->value, trait->spare, count - 1);
    else if (count_cells(trait, tree, trait->spare) > 0)
        change_cells(trait, tree, trait->spare, trait->value, 1);
    else
        impose_present(trait, tree);
}

static bool absent_holds(const Trait *trait, const json_t *tree) {
    return !present_holds(trait, tree);
}

static void impose_absent(const Trait *trait, json_t *tree) {
    change_cells(trait, tree, trait->value, trait->spare, SIZE_MAX);
}

static bool as_many_holds(const Trait *trait, const json_t *tree) {
    return count_cells(trait, tree, trait->value) == count_cells(trait, tree, trait->spare);
}

static void impose_as_many(const Trait *trait, json_t *tree) {
    size_t values = count_cells(trait, tree, trait->value);
    size_t spares = count_cells(trait, tree, trait->spare);
    if (values > spares)
        change_cells(trait, tree, trait->value, trait->spare, (values - spares) / 2);
    else
        change_cells(trait, tree, trait->spare, trait->value, (spares - values) / 2);
}

static bool distinct_holds(const Trait *trait, const json_t *tree) {
    AUTO_JSON *cells = site_nodes(tree, trait->site);
    return nodes_variety(cells) == json_array_size(cells);
}

/* Gives each repeat the least positive integer that no cell has. */
static void impose_distinct(const Trait *trait, json_t *tree) {
    AUTO_JSON *cells = site_nodes(tree, trait->site);
    AUTO_JSON *taken = json_object();
    AUTO_JSON *repeats = json_array();
    for (size_t i = 0; i < json_array_size(cells); i++)
        if (!node_set_add(taken, json_array_get(cells, i)))
            json_array_append(repeats, json_array_get(cells, i));
    AUTO_JSON *unused = json_integer(1);
    for (size_t i = 0; i < json_array_size(repeats); i++) {
        while (!node_set_add(taken, unused))
            json_integer_set(unused, json_integer_value(unused) + 1);
        node_copy_cell(json_array_get(repeats, i), unused);
    }
}

static json_t *grid_of(const Trait *trait, const json_t *tree) {
    return json_array_get(tree, trait->site.parameter);
}

static json_t *cell_at(const json_t *grid, size_t row, size_t column) {
    return json_array_get(json_array_get(grid, row), column);
}

static bool has_width(const json_t *grid, size_t width) {
    Span widths = nodes_span(grid);
    return widths.low >= (int64_t)width && widths.high <= (int64_t)width;
}

static bool symmetric_holds(const Trait *trait, const json_t *tree) {
    const json_t *grid = grid_of(trait, tree);
    for (size_t i = 0; i < json_array_size(grid); i++)
        for (size_t j = 0; j < i; j++)
            if (!json_equal(cell_at(grid, i, j), cell_at(grid, j, i)))
                return false;
    return has_width(grid, json_array_size(grid));
}

static void impose_symmetric(const Trait *trait, json_t *tree) {
    const json_t *grid = grid_of(trait, tree);
    size_t side = has_width(grid, json_array_size(grid)) ? json_array_size(grid) : 0;
    for (size_t i = 0; i < side; i++)
        for (size_t j = 0; j < i; j++)
            node_assign(cell_at(grid, i, j), cell_at(grid, j, i));
}

static bool diagonal_holds(const Trait *trait, const json_t *tree) {
    const json_t *grid = grid_of(trait, tree);
    for (size_t i = 0; i < json_array_size(grid); i++)
        if (!cell_is(cell_at(grid, i, i), trait->value))
            return false;
    return has_width(grid, json_array_size(grid));
}

static void impose_diagonal(const Trait *trait, json_t *tree) {
    const json_t *grid = grid_of(trait, tree);
    for (size_t i = 0; i < json_array_size(grid); i++)
        json_integer_set(cell_at(grid, i, i), trait->value);
}

static bool corners_hold(const Trait *trait, const json_t *tree) {
    AUTO_JSON *cells = site_nodes(tree, trait->site);
    return cell_is(json_array_get(cells, 0), trait->value) &&
           cell_is(json_array_get(cells, json_array_size(cells) - 1), trait->value);
}

static void impose_corners(const Trait *trait, json_t *tree) {
    AUTO_JSON *cells = site_nodes(tree, trait->site);
    json_integer_set(json_array_get(cells, 0), trait->value);
    json_integer_set(json_array_get(cells, json_array_size(cells) - 1), trait->value);
}

static bool passage_holds(const Trait *trait, const json_t *tree) {
    const json_t *grid = grid_of(trait, tree);
    size_t width = json_array_size(json_array_get(grid, 0));
    size_t count = width * json_array_size(grid), waiting = 1;
    if (!has_width(grid, width) || !corners_hold(trait, tree))
        return false;
    AUTO_FREE size_t *stack = xcalloc(count, sizeof *stack);
    AUTO_FREE bool *reached = xcalloc(count, sizeof *reached);
    reached[0] = true;
    while (waiting > 0) {
        size_t at = stack[--waiting];
        size_t around[] = {at - width, at + width, at % width ? at - 1 : count,
                           (at + 1) % width ? at + 1 : count};
        for (size_t i = 0; i < COUNT_OF(around); i++) {
            size_t next = around[i];
            if (next >= count || reached[next] ||
                !cell_is(cell_at(grid, next / width, next % width), trait->value))
                continue;
            reached[next] = true;
            stack[waiting++] = next;
        }
    }
    return reached[count - 1];
}

/* Clears a way that only goes right and down. */
static void impose_passage(const Trait *trait, json_t *tree) {
    const json_t *grid = grid_of(trait, tree);
    Random random = {value_hash(grid)};
    for (size_t row = 0, column = 0; cell_at(grid, row, column);) {
        json_integer_set(cell_at(grid, row, column), trait->value);
        bool goes_down = cell_at(grid, row + 1, column) &&
                         (!cell_at(grid, row, column + 1) || random_chance(&random, 50));
        row += goes_down;
        column += !goes_down;
    }
}

const TraitKind TRAIT_ONCE = {once_holds, impose_once, .is_pair = false};
const TraitKind TRAIT_PRESENT = {present_holds, impose_present, .is_pair = false};
const TraitKind TRAIT_ABSENT = {absent_holds, impose_absent, .is_pair = false};
const TraitKind TRAIT_AS_MANY = {as_many_holds, impose_as_many, .is_pair = false};
const TraitKind TRAIT_DISTINCT = {distinct_holds, impose_distinct, .is_pair = false};
const TraitKind TRAIT_SYMMETRIC = {symmetric_holds, impose_symmetric, .is_pair = false};
const TraitKind TRAIT_DIAGONAL = {diagonal_holds, impose_diagonal, .is_pair = false};
const TraitKind TRAIT_CORNERS = {corners_hold, impose_corners, .is_pair = false};
const TraitKind TRAIT_PASSAGE = {passage_holds, impose_passage, .is_pair = false};
