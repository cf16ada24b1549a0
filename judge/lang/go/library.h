/* The compiled packages that a solution is linked with: some of the standard library, and the
 * driver. They are a shared build, made from the toolchain's sources and the judge's alone. */
#pragma once

#include "lang/language.h"

/* Pins a library that has the standard packages among `imports`, and gives its folder, or NULL. */
const char *go_pin_library(Build *build, const List *imports, Error *error);
/* Adds the archive in `line`, a NAME=PATH from `go list`, to a library's list. One in Go's cache,
 * which is inside `library`, has to move out of it: returns its new path for the caller to free,
 * and NULL for any other line. */
char *go_list_archive(const char *line, const char *library, List *archives);
/* Writes the file `name` in the build's folder, for the -importcfg of Go's tools. The linker needs
 * the library's internal packages, which a solution may not import. */
bool go_write_import_config(const Build *build, const char *library, const char *name,
                            bool with_internal, Error *error);
