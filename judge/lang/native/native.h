/* What languages that compile to a shared object have in common. The object exports judge_entry:
 * see runtime/bridge.h. */
#pragma once

#include "lang/language.h"

#define NATIVE_OBJECT "solution.so"
/* Chooses that linker; add it before the link flags. */
#define NATIVE_GOLD "-fuse-ld=gold"
/* From DWARF 5, binutils 2.40 gives the wrong file after a #line. */
#define NATIVE_OLD_LINE_TABLES "-gdwarf-4"

bool native_is_clang(const char *program);

/* Adds a C or C++ compiler's flags for making NATIVE_OBJECT in the build's mode, optimisation
 * among them, and for finding bridge.h. The two sets are apart for precompiled headers. */
void native_add_compile_flags(List *argv, BuildMode mode);
void native_add_link_flags(List *argv, BuildMode mode);

/* Language.locate and Language.version for gcc, g++ and clang. */
bool native_locate(const char *found, Toolchain *toolchain, Error *error);
char *native_version(const Toolchain *toolchain);

/* Language.launch. The host loads `libraries` (which ends in NULL, or is NULL) once, before it
 * forks; they must start no thread. */
bool native_launch(Launch *launch, const char *const *libraries, SandboxSpec *spec, Error *error);
