/* A list that owns its strings. {0} is an empty one. `items` ends in NULL, so it serves as argv. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>

typedef struct List {
    char **items; /* NULL until something is added */
    size_t count;
} List;

#define AUTO_LIST AUTO(list_free) List

/* Adds copies of its arguments. */
#define LIST_ADD(list, ...) list_add_all(list, (const char *const[]){__VA_ARGS__, NULL})

void list_add(List *list, const char *text);
PRINTF_LIKE(2, 3) void list_addf(List *list, const char *format, ...);
/* `texts` ends in NULL, or is NULL. */
void list_add_all(List *list, const char *const *texts);
void list_extend(List *list, const List *other);
/* Adds the non-empty pieces of `text` that lie between any of the `separators`. */
void list_split(List *list, const char *text, const char *separators);
bool list_contains(const List *list, const char *text);
void list_sort(List *list);
NEVER_NULL char *list_join(const List *list, const char *separator);
void list_free(List *list);
