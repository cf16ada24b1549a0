/* What a build needs to know of a Go file's text. */
#pragma once

#include "base/buffer.h"
#include "base/list.h"
#include "lang/scan.h"

#define GO_SOURCE "solution.go"

Tokens go_scan(const char *source);
/* The name in the declaration of a top-level function, or NULL. A method does not count. */
const Token *go_find_function(const Tokens *tokens, const char *name);
/* "solution", or "Solution" for a file that declares only that. */
const char *go_solution_name(const Tokens *tokens);
/* Adds the paths of the imported packages. */
void go_read_imports(const Tokens *tokens, List *imports);
/* Appends the file as a part of the package main, with each line still at its own number. `tokens`
 * are those of `source`. */
void go_write_as_main(Buffer *out, const char *source, const Tokens *tokens);
