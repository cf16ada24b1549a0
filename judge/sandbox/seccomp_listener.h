/* The judge's end of seccomp user notification. A host and all its children share one inner filter,
 * which passes each fork and each signal to the judge to allow or refuse. The alternative, a filter
 * installed in every child, would double the cost of a case.
 *
 * The decision rests on the caller's id and on a register, never on memory that the caller could
 * change meanwhile, so letting the call continue is safe. If the judge is gone, the calls fail. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Responds to one waiting call: the host may fork, and the running child may signal itself. `host`
 * is an id in the judge's PID namespace, and `child` one in the child's own. Returns false, with
 * errno set, if the kernel refuses the response. */
bool seccomp_listener_respond(int listener, pid_t host, pid_t child);
/* Asks the kernel to run the caller and the judge on one processor, which is quicker than waking
 * another for each call. */
void seccomp_listener_wake_synchronously(int listener);
