#include "base/alloc.h"

#include "base/error.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FIRST_CAPACITY = 4 };

static void (*exit_cleanup)(void);

void alloc_init(void) {
    json_set_alloc_funcs(xmalloc, free);
}

void alloc_set_exit_cleanup(void (*cleanup)(void)) {
    exit_cleanup = cleanup;
}

void alloc_failed(void) {
    const char *message = TR("judge: out of memory\n", "judge: 메모리가 부족합니다\n");
    ssize_t ignored = write(STDERR_FILENO, message, strlen(message));
    (void)ignored;
    if (exit_cleanup)
        exit_cleanup();
    _exit(STATUS_JUDGE);
}

static void *checked(void *memory) {
    if (!memory)
        alloc_failed();
    return memory;
}

void *xmalloc(size_t size) {
    return checked(malloc(size ? size : 1));
}

void *xcalloc(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *xrealloc(void *memory, size_t size) {
    return checked(realloc(memory, size ? size : 1));
}

char *xstrdup(const char *text) {
    return checked(strdup(text));
}

char *xstrndup(const char *text, size_t size) {
    return checked(strndup(text, size));
}

char *xstrdup_or_null(const char *text) {
    return text ? xstrdup(text) : NULL;
}

char *xasprintf(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    return checked(size < 0 ? NULL : text);
}

/* The capacity is not stored: it is the next power of two. */
void *array_make_room(void *items, size_t count, size_t item_size) {
    bool full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    if (!items || full) {
        size_t capacity = full ? count * 2 : FIRST_CAPACITY;
        if (capacity > SIZE_MAX / item_size)
            alloc_failed();
        items = xrealloc(items, capacity * item_size);
    }
    memset((char *)items + count * item_size, 0, item_size);
    return items;
}

void free_indirect(void *pointer_to_pointer) {
    void *memory;
    memcpy(&memory, pointer_to_pointer, sizeof memory);
    free(memory);
}
