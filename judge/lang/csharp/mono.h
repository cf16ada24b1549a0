/* Finding an installation of Mono, and starting it in the sandbox. */
#pragma once

#include "lang/support.h"

/* These two are members of language_csharp. */
bool mono_locate(const char *found, Toolchain *toolchain, Error *error);
char *mono_version(const Toolchain *toolchain);

/* Starts a `mono` command. Its options and its assembly are to follow. */
void mono_start(SandboxSpec *spec, const Toolchain *toolchain);
/* Starts an `mcs` command, which can use System.Numerics. */
void mono_start_compiler(SandboxSpec *spec, const Toolchain *toolchain);
