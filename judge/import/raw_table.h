/* A table whose cells are still text, cleaned by words_tidy. */
#pragma once

#include "base/buffer.h"
#include "base/list.h"

typedef struct RawTable {
    List *rows; /* the header, if there is one, comes first */
    size_t count;
} RawTable;

#define AUTO_RAW_TABLE AUTO(raw_table_free) RawTable

/* Takes over the cells and leaves the list empty. A row with no text in it is dropped. */
void raw_table_add_row(RawTable *table, List *cells);
/* "" past the end of a short row. */
const char *raw_table_cell(const RawTable *table, size_t row, size_t column);
/* Up to the last column that has any text. */
size_t raw_table_width(const RawTable *table);
/* Whether the first row has a heading for the answer, such as `result`. */
bool raw_table_names_answer(const RawTable *table);
void raw_table_write_markdown(Buffer *out, const RawTable *table);
void raw_table_free(RawTable *table);
