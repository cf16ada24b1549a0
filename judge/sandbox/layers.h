/* Which layers of confinement are in use, for the sandbox's own files. */
#pragma once

#include "sandbox/sandbox.h"

#include <sched.h>

/* No user id is mapped, so a process is nobody inside and loses every capability on exec. */
#define LAYER_NAMESPACES (CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC)

/* Namespaces count as in use until the kernel has refused them. */
SandboxLayers layers_to_use(void);
void layers_note_namespaces(bool granted);
