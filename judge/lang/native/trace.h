/* Turns the code addresses of a `T` record into the solution's own lines. A symboliser reads the
 * object's line tables after the run, in the sandbox, so that the case is not charged for it. */
#pragma once

#include "lang/language.h"

/* Language.describe_frames, for an object compiled with line tables (-g1). */
long native_describe_frames(const Toolchain *toolchain, const char *folder, const uint64_t *offsets,
                            size_t count, Buffer *message);

/* Its two steps. `frames` gets two strings for each frame, inlined ones too, innermost first: the
 * function, then "path:line". It stays empty when no symboliser is installed. */
void native_read_frames(const Toolchain *toolchain, const char *folder, const uint64_t *offsets,
                        size_t count, List *frames);
long native_write_frames(Buffer *message, const char *folder, const List *frames);
