/* The seccomp filters. tools/make_filters.c states them and has libseccomp compile them while the
 * judge is built, since that takes longer than judging a small problem. */
#pragma once

#include <linux/filter.h>

/* Outer filters, one for each SandboxProfile. Each lists what is allowed. */
extern const struct sock_fprog filter_run, filter_compile, filter_debug;

/* Inner filters take away from a solution what only its host needs. In the first two, the process
 * that installs one puts its own id for FILTER_OWN_PID. */
extern const struct sock_fprog filter_forked, filter_executed, filter_gate;

enum { FILTER_OWN_PID = 0x7ffffff1, MAX_INNER_FILTER = 128 };
