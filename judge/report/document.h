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
} DocumentStyle;

void document_write(const Output *output, const DocumentStyle *style, const Report *report);
