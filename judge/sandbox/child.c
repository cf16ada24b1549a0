/* Talking to the host about its children. */
#include "base/clock.h"
#include "base/file.h"
#include "sandbox/capture.h"
#include "sandbox/gate.h"
#include "sandbox/state.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Far beyond any interpreter's start on a busy machine. */
enum { HOST_PATIENCE_MS = 120000 };

static bool fail_host(Sandbox *sandbox, const char *what, Error *error) {
    AUTO_BUFFER last_words = {0};
    capture_drain(sandbox->err, &last_words);
    return fail_judge(error, "the sandbox's host for %s %s%s%.1000s",
                      "the sandbox's host for %s %s%s%.1000s", sandbox->program, what,
                      last_words.size ? ": " : "", buffer_text(&last_words));
}

bool child_order(Sandbox *sandbox, Child *child, Error *error) {
    int ends[2], yes = 1;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_system(error, "cannot make a channel to the sandbox",
                           "cannot make a channel to the sandbox");
    AUTO_CLOSE int far_end = ends[1];
    *child = NO_CHILD;
    child->channel = ends[0];
    /* The kernel then tells who writes, by the id that it has outside the namespace. */
    setsockopt(child->channel, SOL_SOCKET, SO_PASSCRED, &yes, sizeof yes);
    Order order = {.tightening = sandbox->tightening};
    return message_send(sandbox->control, &order, sizeof order, far_end) ||
           fail_host(sandbox, "has ended", error);
}

static bool hear_news(Sandbox *sandbox, Error *error) {
    News news;
    int descriptor;
    if (message_receive(sandbox->control, &news, sizeof news, &descriptor, NULL) != sizeof news)
        return fail_host(sandbox, "has ended", error);
    if (news.kind == NEWS_GATE) {
        sandbox->gate = descriptor;
        gate_tune(descriptor);
        return descriptor >= 0 || fail_judge(error, "too many open files for the sandbox",
                                             "too many open files for the sandbox");
    }
    if (news.kind == NEWS_NO_FORK) {
        errno = (int)news.status;
        return fail_system(error, "cannot make a process in the sandbox",
                           "cannot make a process in the sandbox");
    }
    if (news.pid != sandbox->current.inner_pid)
        return fail_host(sandbox, "lost a process before it was used", error);
    sandbox->current.ended = true;
    sandbox->current.end = news;
    return true;
}

int child_wait(Sandbox *sandbox, short events, double timeout_ms, Error *error) {
    const Child *child = &sandbox->current;
    struct pollfd watched[] = {{.fd = sandbox->control, .events = POLLIN},
                               {.fd = events ? child->channel : -1, .events = events},
                               {.fd = sandbox->gate, .events = POLLIN}};
    long long nanoseconds = timeout_ms > 0 ? (long long)(timeout_ms * 1e6) : 0;
    struct timespec timeout = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    if (ppoll(watched, COUNT_OF(watched), &timeout, NULL) < 0 && errno != EINTR) {
        fail_system(error, "cannot wait for the sandbox", "cannot wait for the sandbox");
        return -1;
    }
    if (watched[2].revents & POLLIN)
        gate_answer(sandbox->gate, sandbox->host, child->inner_pid);
    /* News of a child's end is kept until the child has been met, and can be recognised. */
    bool meeting = child->pid == 0 && watched[1].revents;
    if (watched[0].revents && !meeting && !hear_news(sandbox, error))
        return -1;
    return watched[1].revents;
}

static bool await_greeting(Sandbox *sandbox, Error *error) {
    double deadline = clock_now_ms() + HOST_PATIENCE_MS;
    for (int events = 0; events == 0;) {
        if (clock_now_ms() > deadline)
            return fail_host(sandbox, "does not answer", error);
        if ((events = child_wait(sandbox, POLLIN, 1000, error)) < 0)
            return false;
    }
    return true;
}

bool child_meet(Sandbox *sandbox, Error *error) {
    Child *child = &sandbox->current;
    if (!await_greeting(sandbox, error))
        return false;
    int32_t inner_pid;
    if (message_receive(child->channel, &inner_pid, sizeof inner_pid, NULL, &child->pid) !=
            sizeof inner_pid ||
        child->pid <= 0)
        return child_wait(sandbox, 0, 100, error) >= 0 &&
               fail_host(sandbox, "could not start a process", error);
    child->inner_pid = inner_pid;
    /* Both fail harmlessly for a program that has already ended. */
    child->pidfd = (int)syscall(SYS_pidfd_open, child->pid, 0);
    if (clock_getcpuclockid(child->pid, &child->clock) != 0)
        child->clock = CLOCK_REALTIME;
    return true;
}

void child_signal(const Child *child, int number) {
    if (child->pidfd >= 0)
        syscall(SYS_pidfd_send_signal, child->pidfd, number, NULL, 0);
    else if (child->pid > 0 && !child->ended && child->clock != CLOCK_REALTIME)
        kill(child->pid, number);
}

double child_cpu_ms(const Child *child) {
    struct timespec used;
    if (child->clock == CLOCK_REALTIME || clock_gettime(child->clock, &used) != 0)
        return 0;
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

void child_forget(Child *child) {
    close_indirect(&child->channel);
    close_indirect(&child->pidfd);
    *child = NO_CHILD;
}
