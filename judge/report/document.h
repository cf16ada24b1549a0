/* The reports of compare and grade, which read the same in a terminal and in Markdown. */
#pragma once

#include "report/details.h"
#include "report/table.h"

/* How a style shows each kind of block. Each escapes what it is given. */
typedef struct DocumentStyle {
    void (*heading)(const Output *output, const char *text);
    void (*table)(const Output *output, const Table *table);
    void (*lines)(const Output *output, const List *lines);
    void (*details)(const Output *output, const Details *details);
    size_t max_feedback_bytes; /* 0 for no limit */
} DocumentStyle;

/* Each of these starts with an empty line, and writes nothing for no lines, or for a table that has
 * only its heading row. */
void document_lines(const Output *output, const DocumentStyle *style, const List *lines);
void document_section(const Output *output, const DocumentStyle *style, const char *heading,
                      const Table *table);

void document_write(const Output *output, const DocumentStyle *style, const Report *report);
