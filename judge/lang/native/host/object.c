#include "lang/native/host/object.h"

#include "lang/native/host/channel.h"
#include "lang/native/host/crash.h"
#include "lang/native/host/image.h"
#include "lang/native/host/unwinder.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef void Initialiser(int, char **, char **);

static Image image;
static bool is_mapped;

bool object_is_loadable(const char *path) {
    int file = open(path, O_RDONLY);
    void *code = mmap(NULL, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, file, 0);
    if (code == MAP_FAILED)
        fprintf(stderr, "cannot load %s: it is missing, or its file system is noexec\n", path);
    return code != MAP_FAILED && munmap(code, 1) == 0 && close(file) == 0;
}

void object_prepare(const char *path) {
    int file = open(path, O_RDONLY);
    is_mapped = unwinder_takes_images() && image_map(file, &image);
    close(file);
    if (is_mapped)
        unwinder_add(&image);
}

/* Finalisers are left out: a child that answers leaves by _exit. */
static Entry *start_image(void) {
    static char *no_arguments[] = {NULL};
    if (image.init)
        ((Initialiser *)(image.base + image.init))(0, no_arguments, environ);
    for (size_t i = 0; i < image.initialiser_count; i++)
        ((Initialiser **)(image.base + image.initialisers))[i](0, no_arguments, environ);
    return (Entry *)image.entry;
}

Entry *object_start(const char *path) {
    if (is_mapped)
        return start_image();
    void *object = dlopen(path, RTLD_NOW);
    void *address = object ? dlsym(object, "judge_entry") : NULL;
    if (!address) {
        const char *reason = dlerror();
        bool too_large = strstr(reason, "zero-fill") || strstr(reason, "failed to map") ||
                         strstr(reason, "allocate");
        channel_fail(too_large ? FAULT_MEMORY : FAULT_EXCEPTION, too_large ? "" : reason);
    }
    crash_note_object(address);
    return (Entry *)address;
}
