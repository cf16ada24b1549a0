#include "import/document.h"

#include "import/words.h"

#include <stdlib.h>
#include <string.h>

static size_t row_width(const List *row) {
    size_t width = row->count;
    while (width > 0 && row->items[width - 1][0] == '\0')
        width--;
    return width;
}

void sheet_add_row(Sheet *table, List *cells) {
    if (row_width(cells) > 0)
        *ARRAY_PUSH(table->rows, table->count) = *cells;
    else
        list_free(cells);
    *cells = (List){0};
}

const char *sheet_cell(const Sheet *table, size_t row, size_t column) {
    return row < table->count && column < table->rows[row].count ? table->rows[row].items[column]
                                                                 : "";
}

size_t sheet_width(const Sheet *table) {
    size_t width = 0;
    for (size_t row = 0; row < table->count; row++)
        if (row_width(&table->rows[row]) > width)
            width = row_width(&table->rows[row]);
    return width;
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

void sheet_write_markdown(Buffer *out, const Sheet *table) {
    for (size_t row = 0; row < table->count; row++) {
        write_row(out, &table->rows[row]);
        if (row > 0)
            continue;
        for (size_t column = 0; column < table->rows[0].count; column++)
            buffer_puts(out, "|---");
        buffer_puts(out, "|\n");
    }
}

void sheet_free(Sheet *table) {
    for (size_t row = 0; row < table->count; row++)
        list_free(&table->rows[row]);
    free(table->rows);
    *table = (Sheet){0};
}

void document_add_text(Document *document, BlockKind kind, const char *text, size_t size) {
    char *tidy = words_tidy(text, size);
    if (*tidy)
        *ARRAY_PUSH(document->blocks, document->count) = (Block){.kind = kind, .text = tidy};
    else
        free(tidy);
}

void document_add_table(Document *document, Sheet *table) {
    if (table->count > 0)
        *ARRAY_PUSH(document->blocks, document->count) =
            (Block){.kind = BLOCK_TABLE, .text = xstrdup(""), .table = *table};
    *table = (Sheet){0};
}

bool document_mentions(const Document *document, const char *words) {
    return strcasestr(buffer_text(&document->markdown), words) != NULL;
}

void document_free(Document *document) {
    for (size_t i = 0; i < document->count; i++) {
        free(document->blocks[i].text);
        sheet_free(&document->blocks[i].table);
    }
    free(document->blocks);
    buffer_free(&document->markdown);
    *document = (Document){0};
}
