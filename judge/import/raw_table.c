#include "import/raw_table.h"

#include "import/words.h"

#include <stdlib.h>
#include <string.h>

static size_t row_width(const List *row) {
    size_t width = row->count;
    while (width > 0 && row->items[width - 1][0] == '\0')
        width--;
    return width;
}

void raw_table_add_row(RawTable *table, List *cells) {
    if (row_width(cells) > 0)
        *ARRAY_PUSH(table->rows, table->count) = *cells;
    else
        list_free(cells);
    *cells = (List){0};
}

const char *raw_table_cell(const RawTable *table, size_t row, size_t column) {
    return row < table->count && column < table->rows[row].count ? table->rows[row].items[column]
                                                                 : "";
}

size_t raw_table_width(const RawTable *table) {
    size_t width = 0;
    for (size_t row = 0; row < table->count; row++)
        if (row_width(&table->rows[row]) > width)
            width = row_width(&table->rows[row]);
    return width;
}

bool raw_table_names_answer(const RawTable *table) {
    for (size_t column = 0; column < table->rows[0].count; column++)
        if (words_mean_answer(raw_table_cell(table, 0, column)))
            return true;
    return false;
}

static void write_row(Buffer *out, const List *row) {
    for (size_t column = 0; column < row->count; column++) {
        AUTO_BUFFER cell = {0};
        buffer_puts(&cell, row->items[column]);
        buffer_replace(&cell, "|", "\\|");
        /* As code, a cell that holds markup or runs of spaces is shown as it is. */
        const char *text = buffer_text(&cell);
        const char *fence = strpbrk(text, "<*") || strstr(text, "  ") ? "`" : "";
        if (strchr(text, '`')) {
            buffer_replace(&cell, "<", "&lt;");
            fence = "";
        }
        buffer_printf(out, "| %s%s%s ", fence, buffer_text(&cell), fence);
    }
    buffer_puts(out, "|\n");
}

void raw_table_write_markdown(Buffer *out, const RawTable *table) {
    for (size_t row = 0; row < table->count; row++) {
        write_row(out, &table->rows[row]);
        if (row > 0)
            continue;
        for (size_t column = 0; column < table->rows[0].count; column++)
            buffer_puts(out, "|---");
        buffer_puts(out, "|\n");
    }
}

void raw_table_free(RawTable *table) {
    for (size_t row = 0; row < table->count; row++)
        list_free(&table->rows[row]);
    free(table->rows);
    *table = (RawTable){0};
}
