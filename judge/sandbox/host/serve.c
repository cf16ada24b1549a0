#include "sandbox/host/serve.h"

#include "sandbox/filters.h"
#include "sandbox/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Host {
    sigset_t original_mask;
    int child_signals;
    enum { LISTENER_UNTRIED, LISTENER_INSTALLED, LISTENER_UNAVAILABLE } seccomp_listener;
} Host;

static _Noreturn void exit_with_errno(const char *what) {
    perror(what);
    _exit(1);
}

/* A host whose judge has gone only exits: the lifeline has killed its children. */
static void send_event(HostEvent event) {
    if (send(CONTROL_DESCRIPTOR, &event, sizeof event, MSG_NOSIGNAL) != sizeof event)
        _exit(0);
}

static void install_for_self(const struct sock_fprog *filter) {
    struct sock_filter code[MAX_INNER_FILTER];
    for (unsigned i = 0; i < filter->len; i++) {
        code[i] = filter->filter[i];
        if (code[i].k == FILTER_OWN_PID)
            code[i].k = (uint32_t)getpid();
    }
    struct sock_fprog own = {.len = filter->len, .filter = code};
    if (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &own) != 0)
        exit_with_errno("seccomp");
}

/* The debugger's profile allows writing to /proc. A solution must not keep that right: as root, it
 * could change kernel settings there even without capabilities. */
static void restrict_writes_to_working_folder(void) {
    uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE;
    int ruleset = (int)syscall(SYS_landlock_create_ruleset, &writing, sizeof writing, 0);
    struct landlock_path_beneath_attr here = {writing, open(".", O_PATH)};
    if (syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &here, 0) != 0 ||
        syscall(SYS_landlock_restrict_self, ruleset, 0) != 0)
        exit_with_errno("Landlock");
    close(here.parent_fd);
    close(ruleset);
}

void host_confine_self(void) {
    restrict_writes_to_working_folder();
    install_for_self(&filter_forked);
}

/* A process tree can have only one listener, and some containers have taken it. Before Linux 5.5, a
 * listener cannot let a call continue. TSYNC_ESRCH, from 5.7, has no effect on one thread, and
 * makes those kernels refuse the filter while a fallback is still possible. */
static void try_seccomp_listener(Host *host) {
    unsigned long flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_TSYNC_ESRCH;
    int seccomp_listener =
        (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter_seccomp_listener);
    host->seccomp_listener = seccomp_listener >= 0 ? LISTENER_INSTALLED : LISTENER_UNAVAILABLE;
    if (seccomp_listener < 0)
        return;
    HostEvent event = {.kind = HOST_EVENT_LISTENER};
    if (!message_send(CONTROL_DESCRIPTOR, &event, sizeof event, seccomp_listener))
        _exit(0);
    close(seccomp_listener);
    install_for_self(&filter_listener_sent);
}

static void become_child(const Host *host, ForkRequest request, int channel) {
    if (channel != CHANNEL_DESCRIPTOR && (dup2(channel, CHANNEL_DESCRIPTOR) < 0 || close(channel)))
        exit_with_errno("channel");
    if (close(CONTROL_DESCRIPTOR) != 0 || close(host->child_signals) != 0 ||
        prctl(PR_SET_PDEATHSIG, (long)SIGKILL, 0L, 0L, 0L) != 0 ||
        /* Lets a judge that is not root see the child's open files. */
        prctl(PR_SET_DUMPABLE, 1L, 0L, 0L, 0L) != 0 ||
        sigprocmask(SIG_SETMASK, &host->original_mask, NULL) != 0)
        exit_with_errno("child");
    if (request.child_filter == CHILD_FILTER_EXECUTED)
        install_for_self(&filter_executed);
    else if (request.child_filter == CHILD_FILTER_FORKED &&
             host->seccomp_listener != LISTENER_INSTALLED)
        install_for_self(&filter_forked);
    int32_t pid = getpid();
    if (write(CHANNEL_DESCRIPTOR, &pid, sizeof pid) != sizeof pid)
        _exit(1);
}

/* Returns true in the new child. */
static bool serve_fork_request(Host *host) {
    ForkRequest request;
    int channel;
    if (message_receive(CONTROL_DESCRIPTOR, &request, sizeof request, &channel, NULL) !=
        sizeof request)
        _exit(0);
    if (request.child_filter == CHILD_FILTER_FORKED && host->seccomp_listener == LISTENER_UNTRIED)
        try_seccomp_listener(host);
    /* Unlike fork, _Fork does not reset the C library's locks, which would copy three pages. The
     * host has one thread, so none is held. */
    pid_t child = _Fork();
    if (child == 0) {
        become_child(host, request, channel);
        return true;
    }
    if (child < 0)
        send_event((HostEvent){.kind = HOST_EVENT_FORK_FAILED, .status = errno});
    close(channel);
    return false;
}

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

static void reap(const Host *host) {
    struct signalfd_siginfo ignored;
    if (read(host->child_signals, &ignored, sizeof ignored) < 0)
        exit_with_errno("signalfd");
    struct rusage usage;
    int status;
    for (pid_t child; (child = wait4(-1, &status, WNOHANG, &usage)) > 0;)
        send_event(
            (HostEvent){.kind = HOST_EVENT_CHILD_ENDED,
                        .pid = child,
                        .status = status,
                        .cpu_us = microseconds(usage.ru_utime) + microseconds(usage.ru_stime),
                        .memory_kb = usage.ru_maxrss});
}

static Host set_up(void) {
    Host host = {.seccomp_listener = LISTENER_UNTRIED};
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, &host.original_mask);
    int first = signalfd(-1, &child_ended, 0);
    host.child_signals = fcntl(first, F_DUPFD, CONTROL_DESCRIPTOR + 1);
    if (host.child_signals < 0 || close(first) != 0)
        exit_with_errno("signalfd");
    /* A huge page would charge 2 MB for one byte touched. */
    prctl(PR_SET_THP_DISABLE, 1L, 0L, 0L, 0L);
    return host;
}

void host_serve(void) {
    Host host = set_up();
    /* The judge writes this process's oom_score_adj before its first request, and could not once
     * the process is no longer dumpable. */
    poll(&(struct pollfd){.fd = CONTROL_DESCRIPTOR, .events = POLLIN}, 1, -1);
    /* Closes the host's memory and descriptors to its children, even where /proc is readable. */
    prctl(PR_SET_DUMPABLE, 0L, 0L, 0L, 0L);

    for (;;) {
        struct pollfd events[] = {{.fd = host.child_signals, .events = POLLIN},
                                  {.fd = CONTROL_DESCRIPTOR, .events = POLLIN}};
        if (poll(events, 2, -1) < 0 && errno != EINTR)
            exit_with_errno("poll");
        if (events[0].revents)
            reap(&host);
        if (events[1].revents && serve_fork_request(&host))
            return;
    }
}
