/* Fitting text into a terminal's window. The text may hold colour codes. */
#pragma once

#include "base/buffer.h"

typedef struct Window {
    size_t rows, columns;
} Window;

/* The rows that whole lines take once the terminal has wrapped them. */
size_t window_rows_taken(const char *lines, size_t columns);
/* Keeps the first lines that fit, and ends with "..." if any were dropped. */
void window_cut(Buffer *lines, Window room);
