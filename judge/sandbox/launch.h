/* Starts a confined process. Every layer is in place before its program's first instruction. */
#pragma once

#include "sandbox/sandbox.h"

#include <sys/types.h>

typedef struct LaunchRequest {
    const SandboxSpec *spec;
    const List *argv;
    const char *folder;
    /* Descriptors for the process. With a `control` of -1 it keeps the judge's own streams and
     * terminal; otherwise it leads a new session, with nothing on standard input. */
    int out, err, control;
} LaunchRequest;

/* Returns its id, or -1. A layer that is in use and cannot be set up is an error. */
pid_t launch_confined(const LaunchRequest *launch, Error *error);
