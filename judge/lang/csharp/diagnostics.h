/* Reading what mcs prints. */
#pragma once

#include "base/buffer.h"

/* Rewrites each `FILE(3,5): error CS0103: ...` in `output` as `FILE:3:5: error: CS0103: ...`, which
 * the judge and editors read, and quotes that line of `source` below it. */
void csharp_rewrite_errors(Buffer *output, const char *file, const char *source);
/* Adds a note if one of the errors is what mcs says of a newer C#. */
void csharp_note_newer_features(Buffer *output);
