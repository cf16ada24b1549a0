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
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Host {
    sigset_t original_mask;
    int child_signals;
    enum { GATE_UNTRIED, GATE_INSTALLED, GATE_UNAVAILABLE } gate;
} Host;

static _Noreturn void give_up(const char *what) {
    perror(what);
    _exit(1);
}

/* Each child is also set to die with its host, but a compiler's own children are not. */
static _Noreturn void end_everything(void) {
    kill(0, SIGKILL);
    _exit(0);
}

static void tell(News news, int descriptor) {
    if (!message_send(CONTROL_DESCRIPTOR, &news, sizeof news, descriptor))
        end_everything();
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
        give_up("seccomp");
}

/* The debugger may write to /proc, and a solution that is root without capabilities must not. */
static void write_only_here(void) {
    uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE;
    int ruleset = (int)syscall(SYS_landlock_create_ruleset, &writing, sizeof writing, 0);
    struct landlock_path_beneath_attr here = {writing, open(".", O_PATH)};
    if (syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &here, 0) != 0 ||
        syscall(SYS_landlock_restrict_self, ruleset, 0) != 0)
        give_up("Landlock");
    close(here.parent_fd);
    close(ruleset);
}

void host_tighten_self(void) {
    write_only_here();
    install_for_self(&filter_forked);
}

/* A process tree can have only one listener, and some containers have taken it. */
static void try_gate(Host *host) {
    int gate = (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                            &filter_gate);
    host->gate = gate >= 0 ? GATE_INSTALLED : GATE_UNAVAILABLE;
    if (gate >= 0) {
        tell((News){.kind = NEWS_GATE}, gate);
        close(gate);
    }
}

static void become_child(const Host *host, Order order, int channel) {
    if (channel != CHANNEL_DESCRIPTOR && (dup2(channel, CHANNEL_DESCRIPTOR) < 0 || close(channel)))
        give_up("channel");
    if (close(CONTROL_DESCRIPTOR) != 0 || close(host->child_signals) != 0 ||
        prctl(PR_SET_PDEATHSIG, (long)SIGKILL, 0L, 0L, 0L) != 0 ||
        sigprocmask(SIG_SETMASK, &host->original_mask, NULL) != 0)
        give_up("child");
    if (order.tightening == TIGHTEN_EXECUTED)
        install_for_self(&filter_executed);
    else if (order.tightening == TIGHTEN_FORKED && host->gate != GATE_INSTALLED)
        install_for_self(&filter_forked);
    int32_t pid = getpid();
    if (write(CHANNEL_DESCRIPTOR, &pid, sizeof pid) != sizeof pid)
        _exit(1);
}

/* Returns true in the new child. */
static bool take_order(Host *host) {
    Order order;
    int channel;
    if (message_receive(CONTROL_DESCRIPTOR, &order, sizeof order, &channel, NULL) != sizeof order)
        end_everything();
    if (order.tightening == TIGHTEN_FORKED && host->gate == GATE_UNTRIED)
        try_gate(host);
    /* With one thread no lock is held, and resetting them as fork does would copy three pages. */
    pid_t child = _Fork();
    if (child == 0) {
        become_child(host, order, channel);
        return true;
    }
    if (child < 0)
        tell((News){.kind = NEWS_NO_FORK, .status = errno}, -1);
    close(channel);
    return false;
}

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

static void reap(const Host *host) {
    struct signalfd_siginfo ignored;
    if (read(host->child_signals, &ignored, sizeof ignored) < 0)
        give_up("signalfd");
    struct rusage usage;
    int status;
    for (pid_t child; (child = wait4(-1, &status, WNOHANG, &usage)) > 0;)
        tell((News){.kind = NEWS_ENDED,
                    .pid = child,
                    .status = status,
                    .cpu_us = microseconds(usage.ru_utime) + microseconds(usage.ru_stime),
                    .memory_kb = usage.ru_maxrss},
             -1);
}

static Host set_up(void) {
    Host host = {.gate = GATE_UNTRIED};
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, &host.original_mask);
    int first = signalfd(-1, &child_ended, 0);
    host.child_signals = fcntl(first, F_DUPFD, CONTROL_DESCRIPTOR + 1);
    if (host.child_signals < 0 || close(first) != 0)
        give_up("signalfd");
    /* A huge page would charge 2 MB for one byte touched. */
    prctl(PR_SET_THP_DISABLE, 1L, 0L, 0L, 0L);
    return host;
}

void host_serve(void) {
    Host host = set_up();
    /* By the first order, the judge has made its settings through /proc. */
    poll(&(struct pollfd){.fd = CONTROL_DESCRIPTOR, .events = POLLIN}, 1, -1);
    /* Closes the host's memory and descriptors to its children, even where /proc is readable. */
    prctl(PR_SET_DUMPABLE, 0L, 0L, 0L, 0L);

    for (;;) {
        struct pollfd events[] = {{.fd = host.child_signals, .events = POLLIN},
                                  {.fd = CONTROL_DESCRIPTOR, .events = POLLIN}};
        if (poll(events, 2, -1) < 0 && errno != EINTR)
            give_up("poll");
        if (events[0].revents)
            reap(&host);
        if (events[1].revents && take_order(&host))
            return;
    }
}
