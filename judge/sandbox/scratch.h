/* The disk space that a solution holds: the files in its working folder, and those that it has
 * deleted from there and still has open or mapped. The filters refuse every other way of keeping a
 * file that has no name. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Marks an empty folder, so that measuring it takes one call until something is made there. */
void scratch_mark_unused(int folder);
bool scratch_is_unused(int folder);
/* Whether the files pass the scratch limit, or are too many or nested too deeply. `path` is the
 * folder's resolved path, and `pid` the solution's process, or 0 if that has ended. */
bool scratch_is_exceeded(int folder, const char *path, pid_t pid);
