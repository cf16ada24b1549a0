/* Talking to the host about its children. */
#include "base/clock.h"
#include "base/file.h"
#include "sandbox/capture.h"
#include "sandbox/scratch.h"
#include "sandbox/seccomp_listener.h"
#include "sandbox/state.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Much longer than any interpreter takes to start, even on a busy machine. */
enum { HOST_TIMEOUT_MS = 120000 };

/* Adds what the host printed to an error that is already filled. */
static bool fail_append_host_stderr(Sandbox *sandbox, Error *error) {
    AUTO_BUFFER printed = {0};
    capture_drain(sandbox->err, &printed);
    return printed.size > 0 && fail_append(error, ": %.1000s", ": %.1000s", printed.data);
}

static bool fail_host_ended(Sandbox *sandbox, Error *error) {
    fail_judge(error, "the sandbox's host for %s has ended",
               "%s의 샌드박스 호스트가 종료되었습니다", sandbox->program);
    return fail_append_host_stderr(sandbox, error);
}

bool child_request(Sandbox *sandbox, Child *child, Error *error) {
    int ends[2], yes = 1;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_system(error, "cannot make a channel to the sandbox",
                           "샌드박스와 통신할 채널을 만들 수 없습니다");
    AUTO_CLOSE int host_end = ends[1];
    *child = NO_CHILD;
    child->channel = ends[0];
    /* Each message then comes with the sender's process id in the judge's PID namespace. */
    setsockopt(child->channel, SOL_SOCKET, SO_PASSCRED, &yes, sizeof yes);
    ForkRequest request = {.child_filter = sandbox->child_filter};
    return message_send(sandbox->control, &request, sizeof request, host_end) ||
           fail_host_ended(sandbox, error);
}

static bool receive_host_event(Sandbox *sandbox, Error *error) {
    HostEvent event;
    int descriptor;
    if (message_receive(sandbox->control, &event, sizeof event, &descriptor, NULL) != sizeof event)
        return fail_host_ended(sandbox, error);
    if (event.kind == HOST_EVENT_LISTENER) {
        sandbox->seccomp_listener = descriptor;
        seccomp_listener_wake_synchronously(descriptor);
        return descriptor >= 0 || fail_judge(error, "too many open files for the sandbox",
                                             "열린 파일이 너무 많아 샌드박스를 쓸 수 없습니다");
    }
    if (event.kind == HOST_EVENT_FORK_FAILED) {
        errno = (int)event.status;
        return fail_system(error, "cannot make a process in the sandbox",
                           "샌드박스 안에 프로세스를 만들 수 없습니다");
    }
    if (event.pid != sandbox->current.inner_pid) {
        fail_judge(error, "the sandbox's host for %s lost a process before it was used",
                   "%s의 샌드박스에서 프로세스가 사용되기 전에 종료되었습니다", sandbox->program);
        return fail_append_host_stderr(sandbox, error);
    }
    sandbox->current.ended = true;
    sandbox->current.end = event;
    return true;
}

int child_wait(Sandbox *sandbox, short events, double timeout_ms, Error *error) {
    const Child *child = &sandbox->current;
    struct pollfd watched[] = {{.fd = sandbox->control, .events = POLLIN},
                               {.fd = events ? child->channel : -1, .events = events},
                               {.fd = sandbox->seccomp_listener, .events = POLLIN}};
    long long nanoseconds = timeout_ms > 0 ? (long long)(timeout_ms * 1e6) : 0;
    struct timespec timeout = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    if (ppoll(watched, COUNT_OF(watched), &timeout, NULL) < 0 && errno != EINTR) {
        fail_system(error, "cannot wait for the sandbox", "샌드박스의 응답을 기다릴 수 없습니다");
        return -1;
    }
    if ((watched[2].revents & POLLIN) &&
        !seccomp_listener_respond(sandbox->seccomp_listener, sandbox->host, child->inner_pid)) {
        fail_system(error, "the kernel refused an answer to the sandbox's seccomp filter",
                    "커널이 샌드박스의 seccomp 필터에 보낸 응답을 거부했습니다");
        return -1;
    }
    /* An event names a child by its id, so it stays unread while that id waits on the channel. */
    bool starting = child->pid == 0 && watched[1].revents;
    if (watched[0].revents && !starting && !receive_host_event(sandbox, error))
        return -1;
    return watched[1].revents;
}

static bool await_pid(Sandbox *sandbox, Error *error) {
    double deadline = clock_now_ms() + HOST_TIMEOUT_MS;
    for (int events = 0; events == 0;) {
        if (clock_now_ms() > deadline) {
            fail_judge(error, "the sandbox's host for %s does not answer",
                       "%s의 샌드박스 호스트가 응답하지 않습니다", sandbox->program);
            return fail_append_host_stderr(sandbox, error);
        }
        if ((events = child_wait(sandbox, POLLIN, 1000, error)) < 0)
            return false;
    }
    return true;
}

bool child_await_start(Sandbox *sandbox, Error *error) {
    Child *child = &sandbox->current;
    if (!await_pid(sandbox, error))
        return false;
    int32_t inner_pid;
    if (message_receive(child->channel, &inner_pid, sizeof inner_pid, NULL, &child->pid) !=
            sizeof inner_pid ||
        child->pid <= 0) {
        /* The host may be about to report a more exact cause. */
        if (child_wait(sandbox, 0, 100, error) < 0)
            return false;
        fail_judge(error, "the sandbox's host for %s could not start a process",
                   "%s의 샌드박스 호스트가 프로세스를 시작하지 못했습니다", sandbox->program);
        return fail_append_host_stderr(sandbox, error);
    }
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

bool child_exceeds_scratch(const Sandbox *sandbox) {
    const Child *child = &sandbox->current;
    return sandbox->scratch >= 0 && scratch_is_exceeded(sandbox->scratch, sandbox->scratch_path,
                                                        child->ended ? 0 : child->pid);
}

void child_close(Child *child) {
    close_indirect(&child->channel);
    close_indirect(&child->pidfd);
    *child = NO_CHILD;
}
