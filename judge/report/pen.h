/* Writes text for a terminal into a buffer. Whatever it is given is escaped. */
#pragma once

#include "report/wording.h"

typedef struct Pen {
    Buffer *out;
    bool color;
} Pen;

/* On one line. */
void pen_write(Pen pen, Tone tone, const char *text);
PRINTF_LIKE(3, 4) void pen_printf(Pen pen, Tone tone, const char *format, ...);
/* pen_write, then spaces up to `width` columns. */
void pen_pad(Pen pen, Tone tone, const char *text, size_t width);
void pen_space(Pen pen, size_t count);
/* pen_write, then a line end. */
void pen_line(Pen pen, Tone tone, const char *text);
/* The columns that pen_write takes. */
size_t pen_width(const char *text);
/* Writes out what has gathered, and empties the buffer. */
void pen_send(Pen pen, FILE *stream);
