/* A statement as a run of lines and tables, whether it came as HTML, Markdown or pasted text. */
#pragma once

#include "base/buffer.h"
#include "base/list.h"

/* Rows of tidied cells. The first row is the header, when there is one. */
typedef struct Table {
    List *rows;
    size_t count;
} Table;

#define AUTO_TABLE AUTO(table_free) Table

/* Takes over the cells and leaves the list empty. A row with no text in it is dropped. */
void table_add_row(Table *table, List *cells);
/* "" past the end of a short row. */
const char *table_cell(const Table *table, size_t row, size_t column);
/* Up to the last column that has any text. */
size_t table_width(const Table *table);
void table_write_markdown(Buffer *out, const Table *table);
void table_free(Table *table);

typedef enum BlockKind { BLOCK_LINE, BLOCK_HEADING, BLOCK_CODE, BLOCK_TABLE } BlockKind;

typedef struct Block {
    BlockKind kind;
    char *text; /* tidied, without markup; "" for a table */
    Table table;
} Block;

typedef struct Document {
    Block *blocks;
    size_t count;
    Buffer markdown; /* all of it, for people */
} Document;

/* Text that is only white space is dropped. */
void document_add_text(Document *document, BlockKind kind, const char *text, size_t size);
/* Takes over the table and leaves it empty. */
void document_add_table(Document *document, Table *table);
/* Ignores case. */
bool document_mentions(const Document *document, const char *words);
void document_free(Document *document);
