/* libgcc asks the C library which object holds an address, and the host answers in its place.
 * __register_frame would be simpler, but its tables are built with malloc under a lock, so that the
 * handler of a crash from a damaged heap would hang. */
#include "lang/native/host/unwinder.h"

#include <dlfcn.h>
#include <execinfo.h>

static const Image *added;
static bool is_loaded;
/* Set by the unwinder's first question. */
static void *library_find;

#ifdef DLFO_STRUCT_HAS_EH_DBASE
int _dl_find_object(void *address, struct dl_find_object *found) {
    if (added && image_holds(added, address)) {
        *found = (struct dl_find_object){
            .dlfo_map_start = added->base,
            .dlfo_map_end = added->base + added->size,
            .dlfo_eh_frame = added->frame_header ? added->base + added->frame_header : NULL};
        return 0;
    }
    if (!library_find)
        library_find = dlsym(RTLD_NEXT, "_dl_find_object");
    return ((int (*)(void *, struct dl_find_object *))library_find)(address, found);
}
#endif

/* Its first use allocates, which a signal handler cannot. */
void unwinder_warm_up(void) {
    void *frames[2];
    is_loaded = dlopen("libgcc_s.so.1", RTLD_NOW | RTLD_NOLOAD) && backtrace(frames, 2) >= 0;
}

bool unwinder_is_loaded(void) {
    return is_loaded;
}

bool unwinder_takes_images(void) {
    return !is_loaded || library_find;
}

void unwinder_add(const Image *image) {
    added = image;
}

const Image *unwinder_image(void) {
    return added;
}
