/* Which files a sandboxed process may read and write. */
#pragma once

#include "sandbox/sandbox.h"

/* 0 when the kernel has no Landlock, or has it turned off. */
int landlock_abi(void);

/* A ruleset's descriptor, or -1. It denies everything that this ABI can restrict, except reading
 * what `spec` lists and writing in `folder`. */
int landlock_ruleset(int abi, const SandboxSpec *spec, const char *folder, Error *error);
