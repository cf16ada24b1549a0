/* malloc and its kin, for C solutions that return a pointer. They call glibc's own, and record the
 * size that was asked for, which glibc rounds up and forgets. Being the program's, they also serve
 * the C library, so strdup and asprintf are covered.
 *
 * The records lie outside the heap, where a write past an allocation cannot reach them. Each 32
 * bytes of addresses have one byte, a mark, because glibc's blocks start at multiples of 16 and at
 * least 32 bytes apart. The mark where a block starts has BLOCK_STARTS and a small size. A larger
 * size goes on in the following marks, which belong to the same block. A thread thus writes only
 * the marks of blocks that it owns, and needs no lock. */
#include "lang/native/host/heap.h"

#include <errno.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *memory);

enum {
    BYTES_PER_MARK = 32,
    HALF_MARK_BYTES = 16,
    /* A block's first mark is these two flags and a size. */
    BLOCK_STARTS = 0x80,
    IN_SECOND_HALF = 0x40,
    LARGE_SIZE = 0x3f, /* at least this: the rest follows, lowest digit first */
    /* A following mark is this flag and a digit. */
    MORE_DIGITS = 0x40,
    DIGIT_BASE = 0x40,
    MAX_DIGITS = 11,
};

/* Marks are mapped for one region of addresses at a time. Unwritten pages cost nothing. */
enum {
    REGION_BYTES = 1 << 28,
    MARKS_PER_REGION = REGION_BYTES / BYTES_PER_MARK,
    MAX_REGIONS = 256
};

typedef struct HeapRegion {
    uintptr_t number; /* its addresses, divided by REGION_BYTES */
    unsigned char marks[MARKS_PER_REGION + MAX_DIGITS];
} HeapRegion;

/* Filled from the front. A solution has a few at most. */
static HeapRegion *_Atomic regions[MAX_REGIONS];

static HeapRegion *find_region(uintptr_t address) {
    for (size_t i = 0; i < MAX_REGIONS && regions[i]; i++)
        if (regions[i]->number == address / REGION_BYTES)
            return regions[i];
    return NULL;
}

/* Two threads may both add a region. Only the first of the two is ever found. */
static HeapRegion *add_region(uintptr_t address) {
    if (regions[MAX_REGIONS - 1])
        return NULL;
    HeapRegion *region = mmap(NULL, sizeof *region, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (region == MAP_FAILED)
        return NULL;
    /* A huge page would make the first mark cost 2 MB. */
    madvise(region, sizeof *region, MADV_NOHUGEPAGE);
    region->number = address / REGION_BYTES;
    for (size_t i = 0; i < MAX_REGIONS; i++)
        if (atomic_compare_exchange_strong(&regions[i], &(HeapRegion *){NULL}, region))
            break;
    return find_region(address);
}

static size_t mark_index(uintptr_t address) {
    return address % REGION_BYTES / BYTES_PER_MARK;
}

static void *record(void *memory, size_t size) {
    uintptr_t address = (uintptr_t)memory;
    HeapRegion *region = find_region(address);
    if (!memory || (!region && !(region = add_region(address))))
        return memory;
    unsigned char *mark = &region->marks[mark_index(address)];
    *mark = BLOCK_STARTS | (address & HALF_MARK_BYTES ? IN_SECOND_HALF : 0) |
            (size < LARGE_SIZE ? size : LARGE_SIZE);
    if (size < LARGE_SIZE)
        return memory;
    for (size -= LARGE_SIZE; size >= DIGIT_BASE; size /= DIGIT_BASE)
        *++mark = MORE_DIGITS | size % DIGIT_BASE;
    *++mark = (unsigned char)size;
    return memory;
}

/* Returns the old mark, which a realloc that fails puts back. */
static unsigned char replace_mark(const void *memory, unsigned char mark) {
    HeapRegion *region = find_region((uintptr_t)memory);
    if (!region)
        return 0;
    unsigned char *place = &region->marks[mark_index((uintptr_t)memory)], old = *place;
    *place = mark;
    return old;
}

void *malloc(size_t size) {
    return record(__libc_malloc(size), size);
}

void *calloc(size_t count, size_t size) {
    return record(__libc_calloc(count, size), count * size);
}

void *realloc(void *memory, size_t size) {
    unsigned char mark = replace_mark(memory, 0);
    void *moved = __libc_realloc(memory, size);
    if (!moved && size > 0)
        replace_mark(memory, mark);
    return record(moved, size);
}

void *memalign(size_t alignment, size_t size) {
    return record(__libc_memalign(alignment, size), size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    return memalign(alignment, size);
}

int posix_memalign(void **into, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || (alignment & (alignment - 1)))
        return EINVAL;
    void *memory = memalign(alignment, size);
    if (!memory)
        return ENOMEM;
    *into = memory;
    return 0;
}

void free(void *memory) {
    replace_mark(memory, 0);
    __libc_free(memory);
}

static MemoryBlock block_at(const HeapRegion *region, size_t index) {
    const unsigned char *mark = &region->marks[index];
    MemoryBlock block = {region->number * REGION_BYTES + index * BYTES_PER_MARK +
                             (*mark & IN_SECOND_HALF ? HALF_MARK_BYTES : 0),
                         *mark & LARGE_SIZE};
    bool more = block.size == LARGE_SIZE;
    for (size_t weight = 1; more; weight *= DIGIT_BASE) {
        more = *++mark & MORE_DIGITS;
        block.size += *mark % DIGIT_BASE * weight;
    }
    return block;
}

/* A pointer into the middle of a block is traced back mark by mark. Once an answer's pointers have
 * used up this many steps, the rest are traced only a short way, so that reading it stays quick. */
enum { LONG_SEARCH_STEPS = 32 << 20, SHORT_SEARCH_STEPS = 64 };

bool heap_find_block(const void *address, MemoryBlock *block) {
    static size_t steps_taken;
    size_t steps = steps_taken < LONG_SEARCH_STEPS ? LONG_SEARCH_STEPS : SHORT_SEARCH_STEPS;
    for (uintptr_t at = (uintptr_t)address; steps > 0; steps--, steps_taken++) {
        const HeapRegion *region = find_region(at);
        if (region && (region->marks[mark_index(at)] & BLOCK_STARTS)) {
            *block = block_at(region, mark_index(at));
            if (block->start <= (uintptr_t)address)
                return block_reaches(*block, address);
        }
        /* No block starts in a region without marks, so that is passed in one step. */
        at -= region ? BYTES_PER_MARK : at % REGION_BYTES + 1;
    }
    return false;
}
