/* Memory. Running out of it is the one failure that is not returned: no verdict could be trusted
 * afterwards, so these functions end the judge with a message and exit status 3. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#define NEVER_NULL __attribute__((returns_nonnull))

/* Releases a variable when it leaves its scope: AUTO(buffer_free) Buffer text = {0}; */
#define AUTO(release) __attribute__((cleanup(release)))
#define AUTO_FREE AUTO(free_indirect)

/* Appends a zeroed element to a heap array that only this macro has grown, and points to it. */
#define ARRAY_PUSH(items, count)                                                                   \
    ((items) = array_make_room((items), (count), sizeof(__typeof__(*(items)))), &(items)[(count)++])

/* Sends jansson's allocations through xmalloc, so that its constructors cannot fail either. */
void alloc_init(void);
/* Sets the function that alloc_failed calls before it exits. It must allocate nothing. */
void alloc_set_exit_cleanup(void (*cleanup)(void));
_Noreturn void alloc_failed(void);

NEVER_NULL void *xmalloc(size_t size);
NEVER_NULL void *xcalloc(size_t count, size_t size);
NEVER_NULL void *xrealloc(void *memory, size_t size);
NEVER_NULL char *xstrdup(const char *text);
NEVER_NULL char *xstrndup(const char *text, size_t size);
NEVER_NULL PRINTF_LIKE(1, 2) char *xasprintf(const char *format, ...);
char *xstrdup_or_null(const char *text);

/* For ARRAY_PUSH and AUTO_FREE. */
NEVER_NULL void *array_make_room(void *items, size_t count, size_t item_size);
void free_indirect(void *pointer_to_pointer);
