/* In this host, sizes are known only under AddressSanitizer, which keeps them itself. */
#include "lang/native/host/heap.h"

#include <string.h>

/* Null unless the sanitizer is loaded. */
__attribute__((weak)) const char *__asan_locate_address(const void *address, char *name,
                                                        size_t name_size, void **start,
                                                        size_t *size);

bool heap_find_block(const void *address, MemoryBlock *block) {
    void *start = NULL;
    if (!__asan_locate_address ||
        strcmp(__asan_locate_address(address, NULL, 0, &start, &block->size), "heap") != 0)
        return false;
    block->start = (uintptr_t)start;
    return block_reaches(*block, address);
}
