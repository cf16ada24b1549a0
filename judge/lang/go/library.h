/* The compiled packages that a solution is linked with: some of the standard library, and the
 * driver. They are a shared build, made from the toolchain's sources and the judge's alone. */
#pragma once

#include "lang/language.h"

/* Pins a library that has the standard packages among `imports`, and gives its folder, or NULL. */
const char *go_pin_library(Build *build, const List *imports, Error *error);
/* Writes the file `name` in the build's folder, for the -importcfg of Go's tools. The linker needs
 * the library's internal packages, which a solution may not import. */
bool go_write_import_config(const Build *build, const char *library, const char *name,
                            bool with_internal, Error *error);
