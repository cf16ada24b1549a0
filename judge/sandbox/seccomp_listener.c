#include "sandbox/seccomp_listener.h"

#include <errno.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

static bool is_allowed(const struct seccomp_notif *call, pid_t host, pid_t child) {
    if (call->data.nr == SYS_clone)
        return call->pid == (__u32)host;
    bool signals = call->data.nr == SYS_kill || call->data.nr == SYS_tgkill;
    return signals && child > 0 && call->data.args[0] == (__u64)child;
}

bool seccomp_listener_respond(int listener, pid_t host, pid_t child) {
    /* Padded, because a newer kernel's structs may be larger than these headers say. */
    union {
        char padding[512];
        struct seccomp_notif call;
    } request = {{0}};
    union {
        char padding[512];
        struct seccomp_notif_resp response;
    } reply = {{0}};
    /* Either ioctl fails when the caller has been killed or interrupted. */
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0)
        return true;
    reply.response.id = request.call.id;
    if (is_allowed(&request.call, host, child))
        reply.response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else
        reply.response.error = -EPERM;
    return ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &reply) == 0 || errno != EINVAL;
}

void seccomp_listener_wake_synchronously(int listener) {
    /* SECCOMP_IOCTL_NOTIF_SET_FLAGS and SYNC_WAKE_UP, from Linux 6.6. Failure is harmless. */
    ioctl(listener, SECCOMP_IOW(4, __u64), 1UL);
}
