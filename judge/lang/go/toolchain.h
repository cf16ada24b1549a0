/* Finding Go's compiler and linker. */
#pragma once

#include "lang/language.h"

/* Toolchain.facts. Toolchain.program is the go command. */
typedef struct GoFacts {
    char *root; /* GOROOT */
    char *compiler, *linker;
    char *version; /* "go1.21.5" */
    long release;  /* 21 for that */
} GoFacts;

bool go_locate(const char *found, Toolchain *toolchain, Error *error);
char *go_version(const Toolchain *toolchain);
/* The start of a command for build_compile, with the environment that all of Go's tools need. */
SandboxSpec go_command(const Toolchain *toolchain, const char *program);
