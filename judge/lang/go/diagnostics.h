/* The Go compiler's messages, in the form that the judge and editors read. */
#pragma once

#include "lang/go/toolchain.h"

/* Appends `output` with "error:" after each place in the solution, and without the errors in
 * `hidden_file`. If an error comes of too old a Go, a note says which release is needed. */
void go_write_diagnostics(Buffer *out, const char *output, const char *hidden_file,
                          const GoFacts *facts);
