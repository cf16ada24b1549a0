/* Reading and tidying what a C++ compiler printed. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* Whether `output` has fewer errors than `other`, and they start no earlier in `file`. */
bool diagnostics_are_milder(const char *output, const char *other, const char *file);
/* The first line that reports an error, or an empty text. The caller frees it. */
char *diagnostics_first_error(const char *output);
/* Drops the "In file included from" lines, which name a prelude that the user never included. */
void diagnostics_drop_include_chains(Buffer *output);
