#include "import/document.h"

#include "import/words.h"

#include <stdlib.h>
#include <string.h>

void document_add_text(Document *document, BlockKind kind, const char *text, size_t size) {
    char *tidy = words_tidy(text, size);
    if (*tidy)
        *ARRAY_PUSH(document->blocks, document->count) = (Block){.kind = kind, .text = tidy};
    else
        free(tidy);
}

void document_add_table(Document *document, RawTable *table) {
    if (table->count > 0)
        *ARRAY_PUSH(document->blocks, document->count) =
            (Block){.kind = BLOCK_TABLE, .text = xstrdup(""), .table = *table};
    *table = (RawTable){0};
}

bool document_has_prose(const Document *document) {
    for (size_t i = 0; i < document->count; i++)
        if (document->blocks[i].kind != BLOCK_TABLE)
            return true;
    return false;
}

bool document_mentions(const Document *document, const char *words) {
    return strcasestr(buffer_text(&document->markdown), words) != NULL;
}

void document_free(Document *document) {
    for (size_t i = 0; i < document->count; i++) {
        free(document->blocks[i].text);
        raw_table_free(&document->blocks[i].table);
    }
    free(document->blocks);
    buffer_free(&document->markdown);
    *document = (Document){0};
}
