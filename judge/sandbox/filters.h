/* The seccomp filters. tools/make_filters.c defines them and has libseccomp compile them while the
 * judge is built, since that takes longer than judging a small problem. */
#pragma once

#include <linux/filter.h>

/* Outer filters, one for each SandboxProfile. Each lists what is allowed. */
extern const struct sock_fprog filter_run, filter_compile, filter_debug;

/* Inner filters deny a solution the calls that the outer filter allows only for its host's sake. A
 * process that installs one of the first two replaces FILTER_OWN_PID in it with its own id. */
extern const struct sock_fprog filter_forked, filter_executed, filter_seccomp_listener;
/* Follows filter_seccomp_listener, once the host has sent the listener to the judge. */
extern const struct sock_fprog filter_listener_sent;

enum { FILTER_OWN_PID = 0x7ffffff1, MAX_INNER_FILTER = 128 };
