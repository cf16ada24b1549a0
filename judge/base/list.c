#include "base/list.h"

#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>

static void add_owned(List *list, char *text) {
    if (!list->items)
        list->items = array_make_room(NULL, 0, sizeof(char *));
    list->items[list->count++] = text;
    list->items = array_make_room(list->items, list->count, sizeof(char *));
}

void list_add(List *list, const char *text) {
    add_owned(list, xstrdup(text));
}

void list_addf(List *list, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    add_owned(list, buffer_take(&text));
}

void list_add_all(List *list, const char *const *texts) {
    for (; texts && *texts; texts++)
        list_add(list, *texts);
}

void list_extend(List *list, const List *other) {
    for (size_t i = 0; i < other->count; i++)
        list_add(list, other->items[i]);
}

void list_split(List *list, const char *text, const char *separators) {
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        size_t size = strcspn(text, separators);
        add_owned(list, xstrndup(text, size));
        text += size;
    }
}

bool list_contains(const List *list, const char *text) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], text) == 0)
            return true;
    return false;
}

static int compare(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void list_sort(List *list) {
    if (list->count > 1)
        qsort(list->items, list->count, sizeof(char *), compare);
}

char *list_join(const List *list, const char *separator) {
    Buffer joined = {0};
    for (size_t i = 0; i < list->count; i++)
        buffer_printf(&joined, "%s%s", i ? separator : "", list->items[i]);
    return buffer_take(&joined);
}

void list_free(List *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (List){0};
}
