#include "sandbox/gate.h"

#include <errno.h>
#include <linux/seccomp.h>
#include <stdbool.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

static bool is_allowed(const struct seccomp_notif *call, pid_t host, pid_t child) {
    if (call->data.nr == SYS_clone)
        return call->pid == (__u32)host;
    bool signals = call->data.nr == SYS_kill || call->data.nr == SYS_tgkill;
    return signals && child > 0 && call->data.args[0] == (__u64)child;
}

void gate_answer(int gate, pid_t host, pid_t child) {
    /* A later kernel may fill in more than this one's header knows of. */
    union {
        char room[512];
        struct seccomp_notif call;
    } question = {{0}};
    union {
        char room[512];
        struct seccomp_notif_resp response;
    } answer = {{0}};
    /* Either fails only when the caller has been killed or interrupted. */
    if (ioctl(gate, SECCOMP_IOCTL_NOTIF_RECV, &question) != 0)
        return;
    answer.response.id = question.call.id;
    if (is_allowed(&question.call, host, child))
        answer.response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else
        answer.response.error = -EPERM;
    ioctl(gate, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

void gate_tune(int gate) {
    /* SECCOMP_IOCTL_NOTIF_SET_FLAGS and SYNC_WAKE_UP, of Linux 6.6; an older kernel says no. */
    ioctl(gate, SECCOMP_IOW(4, __u64), 1UL);
}
