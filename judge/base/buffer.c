#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *buffer_reserve(Buffer *buffer, size_t extra) {
    if (extra > SIZE_MAX / 2 - buffer->size)
        alloc_failed();
    size_t needed = buffer->size + extra + 1;
    if (!buffer->data || needed > buffer->capacity) {
        size_t doubled = buffer->capacity ? buffer->capacity * 2 : 64;
        buffer->capacity = needed > doubled ? needed : doubled;
        buffer->data = xrealloc(buffer->data, buffer->capacity);
        buffer->data[buffer->size] = '\0';
    }
    return buffer->data + buffer->size;
}

void buffer_resize(Buffer *buffer, size_t size) {
    buffer->size = size;
    if (buffer->data)
        buffer->data[size] = '\0';
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    char *end = buffer_reserve(buffer, size);
    if (size > 0)
        memcpy(end, bytes, size);
    buffer_resize(buffer, buffer->size + size);
}

void buffer_puts(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_putc(Buffer *buffer, char byte) {
    buffer_add(buffer, &byte, 1);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char *end = buffer_reserve(buffer, 0);
    size_t room = buffer->capacity - buffer->size;
    int size = vsnprintf(end, room, format, arguments);
    if (size >= 0 && (size_t)size >= room)
        size = vsnprintf(buffer_reserve(buffer, (size_t)size), (size_t)size + 1, format, again);
    va_end(again);
    if (size < 0)
        alloc_failed();
    buffer_resize(buffer, buffer->size + (size_t)size);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_replace(Buffer *buffer, const char *from, const char *to) {
    const char *rest = buffer_text(buffer);
    const char *end = rest + buffer->size;
    size_t from_size = strlen(from);
    const char *match = memmem(rest, buffer->size, from, from_size);
    if (!match)
        return;
    Buffer replaced = {0};
    for (; match; match = memmem(rest, (size_t)(end - rest), from, from_size)) {
        buffer_add(&replaced, rest, (size_t)(match - rest));
        buffer_puts(&replaced, to);
        rest = match + from_size;
    }
    buffer_add(&replaced, rest, (size_t)(end - rest));
    buffer_free(buffer);
    *buffer = replaced;
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

char *buffer_take(Buffer *buffer) {
    char *data = buffer->data ? buffer->data : xstrdup("");
    *buffer = (Buffer){0};
    return data;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
