/* Building a solution, and telling a failure of its own from one of the machine's. */
#pragma once

#include "lang/language.h"

/* `build` needs its toolchain, signature, mode and empty folder; the caller frees its output. False
 * only when the machine is at fault, which is never concluded from what the source makes the
 * compiler say. */
bool solution_build(const Language *language, const Buffer *source, Build *build, Error *error);

/* The toolchain's identity, extended so that it also changes when a header, library or package is
 * installed or removed where a solution can reach it. */
Digest solution_libraries_digest(const Toolchain *toolchain);
