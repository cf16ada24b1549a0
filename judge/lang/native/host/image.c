#include "lang/native/host/image.h"

#include <dlfcn.h>
#include <elf.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#if defined(__x86_64__)
#define RELOCATION(x86, arm) R_X86_64_##x86
#else
#define RELOCATION(x86, arm) R_AARCH64_##arm
#endif

/* What is copied in counts as every child's memory, and must be forked each time. */
enum { MAX_SEGMENTS = 12, MAX_COPIED_BYTES = 128 << 10, MAX_IMAGE_BYTES = 64 << 20 };

typedef struct Layout {
    const Elf64_Phdr *code, *data, *dynamic, *frames;
} Layout;

typedef struct Tables {
    Elf64_Xword values[DT_NUM];
} Tables;

static bool copy_out(const Image *image, Elf64_Addr offset, void *into, size_t size) {
    if (offset > image->size || size > image->size - offset)
        return false;
    memcpy(into, image->base + offset, size);
    return true;
}

static bool note_segment(Layout *layout, const Elf64_Phdr *segment) {
    const Elf64_Phdr **slot = segment->p_flags & PF_W ? &layout->data : &layout->code;
    if (segment->p_type == PT_DYNAMIC)
        slot = &layout->dynamic;
    else if (segment->p_type == PT_GNU_EH_FRAME)
        slot = &layout->frames;
    else if (segment->p_type == PT_GNU_STACK)
        return !(segment->p_flags & PF_X);
    else if (segment->p_type != PT_LOAD)
        return segment->p_type != PT_TLS;
    bool first = *slot == NULL;
    *slot = segment;
    return first && segment->p_filesz <= MAX_COPIED_BYTES &&
           segment->p_filesz <= segment->p_memsz && segment->p_memsz <= MAX_IMAGE_BYTES &&
           segment->p_vaddr <= MAX_IMAGE_BYTES;
}

static bool copy_in(int file, const Image *image, const Elf64_Phdr *segment) {
    return pread(file, image->base + segment->p_vaddr, segment->p_filesz,
                 (off_t)segment->p_offset) == (ssize_t)segment->p_filesz;
}

static bool read_tables(const Image *image, Elf64_Addr offset, Tables *tables) {
    static const Elf64_Sxword harmless[] = {
        DT_NEEDED, DT_PLTRELSZ,   DT_PLTGOT,       DT_HASH,      DT_STRTAB,     DT_SYMTAB,
        DT_RELA,   DT_RELASZ,     DT_RELAENT,      DT_STRSZ,     DT_SYMENT,     DT_SYMBOLIC,
        DT_PLTREL, DT_JMPREL,     DT_BIND_NOW,     DT_FLAGS,     DT_FLAGS_1,    DT_GNU_HASH,
        DT_VERSYM, DT_VERNEED,    DT_VERNEEDNUM,   DT_RELACOUNT, DT_VERDEF,     DT_VERDEFNUM,
        DT_INIT,   DT_INIT_ARRAY, DT_INIT_ARRAYSZ, DT_FINI,      DT_FINI_ARRAY, DT_FINI_ARRAYSZ};
    for (Elf64_Dyn entry; copy_out(image, offset, &entry, sizeof entry); offset += sizeof entry) {
        bool known = false;
        for (size_t i = 0; i < sizeof harmless / sizeof *harmless; i++)
            known |= entry.d_tag == harmless[i];
        if (!known)
            return entry.d_tag == DT_NULL;
        if (entry.d_tag < DT_NUM)
            tables->values[entry.d_tag] = entry.d_un.d_val;
    }
    return false;
}

/* The object was linked on this machine, so it wants default versions. It was also linked
 * -Bsymbolic, so the only symbols of its own that are left are those that a library may share. */
static bool resolve(const Image *image, const Tables *tables, Elf64_Xword index,
                    Elf64_Addr *address) {
    Elf64_Sym symbol;
    if (!copy_out(image, tables->values[DT_SYMTAB] + index * sizeof symbol, &symbol, sizeof symbol))
        return false;
    Elf64_Addr name = tables->values[DT_STRTAB] + symbol.st_name;
    bool is_own = symbol.st_shndx != SHN_UNDEF;
    unsigned binding = ELF64_ST_BIND(symbol.st_info);
    if ((is_own && binding != STB_GNU_UNIQUE) || name >= image->size ||
        !memchr(image->base + name, '\0', image->size - name))
        return false;
    *address = (Elf64_Addr)dlsym(RTLD_DEFAULT, image->base + name);
    if (*address == 0 && is_own)
        *address = (Elf64_Addr)image->base + symbol.st_value;
    return *address != 0 || binding == STB_WEAK;
}

static bool relocate(const Image *image, const Tables *tables, const Elf64_Rela *entry) {
    Elf64_Xword kind = ELF64_R_TYPE(entry->r_info);
    Elf64_Addr value = (Elf64_Addr)image->base, old;
    bool known = kind == RELOCATION(RELATIVE, RELATIVE);
    if (kind == RELOCATION(GLOB_DAT, GLOB_DAT) || kind == RELOCATION(JUMP_SLOT, JUMP_SLOT) ||
        kind == RELOCATION(64, ABS64))
        known = resolve(image, tables, ELF64_R_SYM(entry->r_info), &value);
    if (!known || !copy_out(image, entry->r_offset, &old, sizeof old))
        return false;
    value += (Elf64_Addr)entry->r_addend;
    memcpy(image->base + entry->r_offset, &value, sizeof value);
    return true;
}

static bool relocate_all(const Image *image, const Tables *tables, int table, int size) {
    Elf64_Rela entry;
    for (Elf64_Xword at = 0; at < tables->values[size]; at += sizeof entry)
        if (!copy_out(image, tables->values[table] + at, &entry, sizeof entry) ||
            !relocate(image, tables, &entry))
            return false;
    return true;
}

static bool fill(int file, const Layout *layout, Image *image, size_t code_size) {
    Tables tables = {{0}};
    if (!copy_in(file, image, layout->code) || !copy_in(file, image, layout->data) ||
        !read_tables(image, layout->dynamic->p_vaddr, &tables) ||
        !relocate_all(image, &tables, DT_RELA, DT_RELASZ) ||
        !relocate_all(image, &tables, DT_JMPREL, DT_PLTRELSZ))
        return false;
    image->init = tables.values[DT_INIT];
    image->initialisers = tables.values[DT_INIT_ARRAY];
    image->initialiser_count = tables.values[DT_INIT_ARRAYSZ] / sizeof(Elf64_Addr);
    image->frame_header = layout->frames ? layout->frames->p_vaddr : 0;
    __builtin___clear_cache(image->base, image->base + layout->code->p_memsz);
    return mprotect(image->base, code_size, PROT_READ | PROT_EXEC) == 0;
}

bool image_map(int file, Image *image) {
    Elf64_Ehdr header;
    Elf64_Phdr segments[MAX_SEGMENTS];
    if (pread(file, &header, sizeof header, 0) != sizeof header || header.e_phnum > MAX_SEGMENTS)
        return false;
    ssize_t size = header.e_phnum * (ssize_t)sizeof *segments;
    bool plain = pread(file, segments, (size_t)size, (off_t)header.e_phoff) == size;
    Layout layout = {0};
    for (int i = 0; plain && i < header.e_phnum; i++)
        plain = note_segment(&layout, &segments[i]);
    if (!plain || !layout.code || !layout.data || !layout.dynamic)
        return false;
    size_t page = (size_t)getpagesize(), code_size = layout.data->p_vaddr / page * page;
    if (layout.code->p_vaddr != 0 || layout.code->p_memsz > code_size || header.e_entry == 0 ||
        header.e_entry >= layout.code->p_memsz)
        return false;
    image->size = layout.data->p_vaddr + layout.data->p_memsz;
    image->base =
        mmap(NULL, image->size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (image->base == MAP_FAILED)
        return false;
    image->entry = image->base + header.e_entry;
    if (fill(file, &layout, image, code_size))
        return true;
    munmap(image->base, image->size);
    return false;
}

bool image_holds(const Image *image, const void *address) {
    return (uintptr_t)address - (uintptr_t)image->base < image->size;
}
