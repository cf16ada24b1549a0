/* A statement as a run of lines and tables, whether it came as HTML, Markdown or pasted text. */
#pragma once

#include "import/raw_table.h"

typedef enum BlockKind { BLOCK_LINE, BLOCK_HEADING, BLOCK_CODE, BLOCK_TABLE } BlockKind;

typedef struct Block {
    BlockKind kind;
    char *text; /* tidied, without markup; "" for a table */
    RawTable table;
} Block;

typedef struct Document {
    Block *blocks;
    size_t count;
    Buffer markdown; /* the whole document, for statement.md */
} Document;

/* Text that is only white space is dropped. */
void document_add_text(Document *document, BlockKind kind, const char *text, size_t size);
/* Takes over the table and leaves it empty. */
void document_add_table(Document *document, RawTable *table);
/* Whether it is more than tables. */
bool document_has_prose(const Document *document);
/* Whether the words occur anywhere in it, ignoring case. */
bool document_mentions(const Document *document, const char *words);
void document_free(Document *document);
