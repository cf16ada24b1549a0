/* A draft's cells in reading order, so that a cell has the same number in a copy. */
#pragma once

#include "workflow/stress/space.h"

typedef struct Cell {
    json_t *value; /* borrowed, like `line` */
    const Field *field;
    size_t parameter;
    const json_t *line; /* NULL for a lone number */
    size_t column;
} Cell;

typedef struct Cells {
    Cell *items;
    size_t count;
} Cells;

#define AUTO_CELLS AUTO(cells_free) Cells

Cells cells_of(const Space *space, const json_t *draft);
void cells_free(Cells *cells);
