/* Lays a C or C++ object out in the host's memory, so that children inherit it and skip dlopen, a
 * quarter or more of what a case costs. The host never calls into it, and so every child finds it
 * unused.
 *
 * dlopen cannot do this: it runs an object's initialisers, and trusts its tables. Here nothing of
 * the object runs, and every offset is checked. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The last three are offsets from `base` that nothing has checked, and 0 for none. */
typedef struct Image {
    char *base;
    size_t size;
    void *entry;
    size_t initialiser_count;
    size_t init, initialisers, frame_header;
} Image;

/* False, with nothing left mapped, for an object that needs more than plain relocations against
 * libraries that are already loaded: thread-local data, resolvers, a great deal of memory. */
bool image_map(int file, Image *image);
bool image_holds(const Image *image, const void *address);
