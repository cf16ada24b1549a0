/* Which files a plan may reach. */
#pragma once

#include "sandbox/sandbox.h"

/* 0 when the kernel has no Landlock, or has it turned off. */
int landlock_abi(void);

/* A ruleset's descriptor, or -1. It denies all that the ABI can, but for what `spec` may read and
 * the folder that it may write. */
int landlock_ruleset(int abi, const SandboxSpec *spec, const char *folder, Error *error);
