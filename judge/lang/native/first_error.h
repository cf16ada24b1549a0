/* Gives a line of the solution to a first error that the C or C++ toolchain reports elsewhere. */
#pragma once

#include "base/buffer.h"

/* Where the first error lies in a library's template or macro, or is the linker's, puts a line
 * "FILE:LINE: error: ..." before the output, with the place in `file` that led to it. */
void native_lead_with_first_error(Buffer *output, const char *file);
