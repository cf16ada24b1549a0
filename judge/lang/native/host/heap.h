/* The sizes that a solution asked malloc for. Each host links one of two implementations:
 * heap_sanitized.c beside this file, or lang/c/host/heap.c. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct MemoryBlock {
    uintptr_t start;
    size_t size;
} MemoryBlock;

/* The allocation that an address lies in, or just past. False when none is known. */
bool heap_find_block(const void *address, MemoryBlock *block);

static inline bool block_reaches(MemoryBlock block, const void *address) {
    return (uintptr_t)address - block.start <= block.size;
}
