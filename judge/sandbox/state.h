/* The judge's view of a host and its children, for sandbox.c, child.c and monitor.c. */
#pragma once

#include "sandbox/lifeline.h"
#include "sandbox/protocol.h"
#include "sandbox/sandbox.h"

#include <time.h>

typedef struct Child {
    int channel; /* -1 when there is no child */
    int pidfd;
    pid_t pid, inner_pid; /* as the judge sees it, and as it sees itself */
    clockid_t clock;      /* its CPU clock, or CLOCK_REALTIME if it ended before that was known */
    bool ready;           /* waiting for a request */
    bool hung_up, ended;
    HostEvent end; /* once `ended` */
} Child;

#define NO_CHILD ((Child){.channel = -1, .pidfd = -1})

struct Sandbox {
    pid_t host;
    Lifeline lifeline;
    int control, seccomp_listener;
    int out, err;
    char *scratch_path; /* NULL when the spec names a folder */
    int scratch;
    ChildFilter child_filter;
    bool forks;       /* HOST_FORKS */
    bool descendants; /* children may have children */
    bool keeps_whole_out;
    Child current;
    Child next;    /* forked while `current` runs; it has run none of the solution's code */
    char *program; /* for messages */
};

/* child.c */

/* Asks the host for a child. */
bool child_request(Sandbox *sandbox, Child *child, Error *error);
/* Waits until the current child has sent its process id. */
bool child_await_start(Sandbox *sandbox, Error *error);
/* Waits at most `timeout_ms` for a HostEvent, a call at the seccomp listener or `events` on the
 * current child's channel, and handles the first two. Gives the channel's events, or -1. */
int child_wait(Sandbox *sandbox, short events, double timeout_ms, Error *error);
void child_signal(const Child *child, int number);
/* 0 once the child has been reaped. */
double child_cpu_ms(const Child *child);
bool child_exceeds_scratch(const Sandbox *sandbox);
void child_close(Child *child);

/* monitor.c */

typedef enum MonitorStop { STOP_AT_EXIT, STOP_WHEN_READY } MonitorStop;

/* Sends `request`, which may be NULL, and keeps the current child within `limits` until it ends or,
 * with STOP_WHEN_READY, is ready. Fills in all of `result` but what was printed. */
bool monitor_child(Sandbox *sandbox, const Buffer *request, ProcessLimits limits, MonitorStop stop,
                   ProcessResult *result, Error *error);
