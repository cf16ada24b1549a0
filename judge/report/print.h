/* Writes text for a terminal. Whatever these are given is escaped, line ends included. */
#pragma once

#include "report/wording.h"

PRINTF_LIKE(3, 4) void print_text(const Output *output, Tone tone, const char *format, ...);
/* print_text, then a line end. */
PRINTF_LIKE(3, 4) void print_line(const Output *output, Tone tone, const char *format, ...);
void print_lines(const Output *output, const List *lines);
void print_newline(const Output *output);
/* The text, then spaces up to `width` columns. */
void print_padded(const Output *output, Tone tone, const char *text, size_t width);
void print_spaces(const Output *output, size_t count);
/* The columns that print_text takes. */
size_t printed_width(const char *text);

/* An Output that appends to `buffer`, which is complete once the caller has closed the stream. */
Output print_to_buffer(Buffer *buffer, bool color);
