/* Starts a confined process. Every layer is in place before its program's first instruction. */
#pragma once

#include "sandbox/lifeline.h"
#include "sandbox/sandbox.h"

#include <sys/types.h>

typedef struct LaunchRequest {
    const SandboxSpec *spec;
    const List *argv;
    const char *folder;
    /* With a lifeline, the process leads a new session that is tied to it, has nothing on standard
     * input, and gets these descriptors. With NULL, it keeps the judge's streams and terminal. */
    const Lifeline *lifeline;
    int out, err, control; /* `control` is -1 for none */
} LaunchRequest;

/* Returns its id, or -1. A layer that is in use and cannot be set up is an error. */
pid_t launch_confined(const LaunchRequest *launch, Error *error);
/* Starts one of the user's own programs, with the judge's rights, folder and environment, in a new
 * session. It opens `lifeline` and ties the session to it. Standard error goes to `out` too, or is
 * dropped. Returns the process's id, or -1 with errno set. */
pid_t launch_unconfined(const char *const *argv, int out, bool with_errors, Lifeline *lifeline);
