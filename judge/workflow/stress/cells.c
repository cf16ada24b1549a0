#include "workflow/stress/cells.h"

static void collect(Cells *cells, Cell cell) {
    if (!json_is_array(cell.value)) {
        *ARRAY_PUSH(cells->items, cells->count) = cell;
        return;
    }
    for (size_t i = 0; i < json_array_size(cell.value); i++)
        collect(cells,
                (Cell){json_array_get(cell.value, i), cell.field, cell.parameter, cell.value, i});
}

Cells cells_of(const Space *space, const json_t *draft) {
    Cells cells = {0};
    for (size_t i = 0; i < space->signature.count; i++)
        collect(&cells, (Cell){json_array_get(draft, i), &space->fields[i], .parameter = i});
    return cells;
}

void cells_free(Cells *cells) {
    free(cells->items);
    *cells = (Cells){0};
}
