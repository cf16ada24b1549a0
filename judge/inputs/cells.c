#include "inputs/cells.h"

static void collect(InputCells *cells, InputCell cell) {
    if (!json_is_array(cell.value)) {
        *ARRAY_PUSH(cells->items, cells->count) = cell;
        return;
    }
    for (size_t i = 0; i < json_array_size(cell.value); i++)
        collect(cells, (InputCell){json_array_get(cell.value, i), cell.domain, cell.parameter,
                                   cell.value, i});
}

InputCells input_cells_of(const InputSpace *space, const json_t *tree) {
    InputCells cells = {0};
    for (size_t i = 0; i < space->signature.count; i++)
        collect(&cells, (InputCell){json_array_get(tree, i), &space->domains[i], .parameter = i});
    return cells;
}

void input_cells_free(InputCells *cells) {
    free(cells->items);
    *cells = (InputCells){0};
}
