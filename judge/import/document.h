/* A statement as a run of lines and tables, whether it came as HTML, Markdown or pasted text. */
#pragma once

#include "base/buffer.h"
#include "base/list.h"

/* A table of a page, as rows of tidied cells. The first row is the header, when there is one. */
typedef struct Sheet {
    List *rows;
    size_t count;
} Sheet;

#define AUTO_SHEET AUTO(sheet_free) Sheet

/* Takes over the cells and leaves the list empty. A row with no text in it is dropped. */
void sheet_add_row(Sheet *table, List *cells);
/* "" past the end of a short row. */
const char *sheet_cell(const Sheet *table, size_t row, size_t column);
/* Up to the last column that has any text. */
size_t sheet_width(const Sheet *table);
void sheet_write_markdown(Buffer *out, const Sheet *table);
void sheet_free(Sheet *table);

typedef enum BlockKind { BLOCK_LINE, BLOCK_HEADING, BLOCK_CODE, BLOCK_TABLE } BlockKind;

typedef struct Block {
    BlockKind kind;
    char *text; /* tidied, without markup; "" for a table */
    Sheet table;
} Block;

typedef struct Document {
    Block *blocks;
    size_t count;
    Buffer markdown; /* all of it, for people */
} Document;

/* Text that is only white space is dropped. */
void document_add_text(Document *document, BlockKind kind, const char *text, size_t size);
/* Takes over the table and leaves it empty. */
void document_add_table(Document *document, Sheet *table);
/* Ignores case. */
bool document_mentions(const Document *document, const char *words);
void document_free(Document *document);
