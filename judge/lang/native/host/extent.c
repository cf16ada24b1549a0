#include "lang/native/host/extent.h"

#include "lang/native/host/heap.h"

#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *object_path;
static MemoryBlock object; /* where it is loaded */

static bool block_holds(MemoryBlock block, const void *address) {
    return (uintptr_t)address - block.start < block.size;
}

static int measure_object(struct dl_phdr_info *loaded, size_t size, void *context) {
    (void)size, (void)context;
    if (strcmp(loaded->dlpi_name, object_path) != 0)
        return 0;
    object.start = loaded->dlpi_addr;
    for (size_t i = 0; i < loaded->dlpi_phnum; i++)
        if (loaded->dlpi_phdr[i].p_type == PT_LOAD) /* these come in ascending order */
            object.size = loaded->dlpi_phdr[i].p_vaddr + loaded->dlpi_phdr[i].p_memsz;
    return 1;
}

void extent_note_object(const char *path) {
    object_path = path;
    dl_iterate_phdr(measure_object, NULL);
}

typedef struct SymbolTable {
    const Elf64_Sym *symbols;
    size_t count;
} SymbolTable;

/* The loader knows only exported names. The file's own table has every static variable. */
static SymbolTable read_symbols(void) {
    int descriptor = open(object_path, O_RDONLY);
    const char *file =
        mmap(NULL, (size_t)lseek(descriptor, 0, SEEK_END), PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (file == MAP_FAILED)
        return (SymbolTable){0};
    const Elf64_Ehdr *header = (const void *)file;
    const Elf64_Shdr *sections = (const void *)(file + header->e_shoff);
    for (size_t i = 0; i < header->e_shnum; i++)
        if (sections[i].sh_type == SHT_SYMTAB)
            return (SymbolTable){(const void *)(file + sections[i].sh_offset),
                                 sections[i].sh_size / sizeof(Elf64_Sym)};
    return (SymbolTable){0};
}

/* A string literal has no symbol, and is not found. */
static bool find_variable(const void *address, MemoryBlock *block) {
    static SymbolTable table;
    static bool was_read;
    if (!was_read)
        table = read_symbols();
    was_read = true;
    for (size_t i = 0; i < table.count; i++) {
        const Elf64_Sym *symbol = &table.symbols[i];
        *block = (MemoryBlock){object.start + symbol->st_value, symbol->st_size};
        if (ELF64_ST_TYPE(symbol->st_info) == STT_OBJECT && block_holds(*block, address))
            return true;
    }
    return false;
}

size_t extent_of(const void *address) {
    static MemoryBlock last; /* rows often share one block */
    if (!block_holds(last, address)) {
        MemoryBlock found;
        if (!(block_holds(object, address) ? find_variable : heap_find_block)(address, &found))
            return EXTENT_UNKNOWN;
        last = found;
    }
    return last.start + last.size - (uintptr_t)address;
}

bool extent_is_solutions(const void *address) {
    /* Leftover data seldom fits in an address's 48 bits, and a search from up there is slow. */
    return address && (uintptr_t)address >> 48 == 0 &&
           (block_holds(object, address) || extent_of(address) != EXTENT_UNKNOWN);
}
