/* The judge's view of a host and its children, for sandbox.c, child.c and watch.c. */
#pragma once

#include "sandbox/protocol.h"
#include "sandbox/sandbox.h"

#include <time.h>

typedef struct Child {
    int channel; /* -1 when there is no child */
    int pidfd;
    pid_t pid, inner_pid; /* as the judge sees it, and as it sees itself */
    clockid_t clock;
    bool ready; /* waiting for a request */
    bool hung_up, ended;
    News end;
} Child;

#define NO_CHILD ((Child){.channel = -1, .pidfd = -1})

struct Sandbox {
    pid_t host;
    int control, gate;
    int out, err;
    char *scratch_path; /* NULL when the plan names a folder */
    int scratch;
    Tightening tightening;
    bool forks;       /* HOST_FORKS */
    bool descendants; /* children may have children */
    Child current;
    Child next;    /* forked while `current` runs; it has run none of the solution's code */
    char *program; /* for messages */
};

/* child.c */

/* Asks the host for a child. */
bool child_order(Sandbox *sandbox, Child *child, Error *error);
/* Waits for the current child to exist. */
bool child_meet(Sandbox *sandbox, Error *error);
/* Waits at most `timeout_ms` for the host, the gate or `events` on the current child's channel, and
 * deals with the first two. Gives the channel's events, or -1. */
int child_wait(Sandbox *sandbox, short events, double timeout_ms, Error *error);
void child_signal(const Child *child, int number);
/* 0 once it is gone. */
double child_cpu_ms(const Child *child);
void child_forget(Child *child);

/* watch.c */

typedef enum Until { UNTIL_END, UNTIL_READY } Until;

/* Sends `request`, which may be NULL, and keeps the current child within `budget` until it ends or,
 * if so asked, is ready. Fills in all of `run` but what was printed. */
bool watch_child(Sandbox *sandbox, const Buffer *request, ProcessLimits budget, Until until,
                 ProcessResult *run, Error *error);
