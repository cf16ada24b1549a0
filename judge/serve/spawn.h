#pragma once

#include <sys/types.h>

/* Starts a program, looked for on $PATH, with these three standard descriptors and no others. It
 * has default signals and a session of its own, so Ctrl-C reaches only the server. -1 with errno
 * set. */
pid_t spawn_detached(const char *program, const char *const *argv, const int standard[3]);
