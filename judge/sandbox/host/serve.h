/* The host's side of the sandbox. It is linked into the hosts written in C, and ships as
 * sandbox/libhost.so for an interpreter to load. */
#pragma once

/* Forks a child whenever the judge asks, and returns only in those children, each with its inner
 * filter and its channel on descriptor 3. The caller has one thread and no buffered output. */
void host_serve(void);

/* Confines this process as host_serve confines a child, for a host that runs under a debugger. */
void host_confine_self(void);
