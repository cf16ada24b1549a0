/* A growing run of bytes. {0} is an empty one. The bytes are always followed by a NUL. */
#pragma once

#include "base/alloc.h"

#include <stdarg.h>

typedef struct Buffer {
    char *data; /* NULL until something is added */
    size_t size;
    size_t capacity;
} Buffer;

#define AUTO_BUFFER AUTO(buffer_free) Buffer

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_puts(Buffer *buffer, const char *text);
void buffer_putc(Buffer *buffer, char byte);
PRINTF_LIKE(2, 3) void buffer_printf(Buffer *buffer, const char *format, ...);
PRINTF_LIKE(2, 0) void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments);
/* Replaces every `from`, which is not empty, with `to`. */
void buffer_replace(Buffer *buffer, const char *from, const char *to);

/* Makes room for `extra` bytes and points to it; buffer_resize then says how much was used. */
NEVER_NULL char *buffer_reserve(Buffer *buffer, size_t extra);
void buffer_resize(Buffer *buffer, size_t size);

NEVER_NULL const char *buffer_text(const Buffer *buffer);
/* Hands the bytes to the caller, who frees them, and leaves the buffer empty. */
NEVER_NULL char *buffer_take(Buffer *buffer);
void buffer_free(Buffer *buffer);
