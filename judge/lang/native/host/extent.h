/* How far the memory behind a returned pointer goes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EXTENT_UNKNOWN SIZE_MAX

/* Call once the solution's object is loaded, and before the solution can damage the loader's
 * records. `path` must stay valid. */
void extent_note_object(const char *path);
/* The bytes from `address` to the end of its allocation or its static variable. */
size_t extent_of(const void *address);
/* Whether `address` lies in a live allocation, or in the solution's variables or literals. */
bool extent_is_solutions(const void *address);
