#include "tests/harness/kernel.h"

#include "tests/harness/harness.h"

#include <errno.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>

static const struct {
    Lack lack;
    const char *call;
    int error;
    unsigned argument;
    unsigned long bits; /* the call is refused when the argument has them all */
} refusals[] = {
    {LACKS_LANDLOCK, "landlock_create_ruleset", ENOSYS, 0, 0},
    {LACKS_SECCOMP, "seccomp", ENOSYS, 0, 0},
    {LACKS_NAMESPACES, "clone", EPERM, 0, CLONE_NEWUSER},
    {LACKS_LISTENER, "seccomp", EBUSY, 1, SECCOMP_FILTER_FLAG_NEW_LISTENER},
    {LACKS_PIDFD, "pidfd_open", ENOSYS, 0, 0},
    {LACKS_CONTINUE, "ioctl", EINVAL, 1, SECCOMP_IOCTL_NOTIF_SEND},
    {LACKS_CONTINUE, "seccomp", EINVAL, 1, SECCOMP_FILTER_FLAG_TSYNC_ESRCH},
    {LACKS_RESPONSES, "ioctl", EINVAL, 1, SECCOMP_IOCTL_NOTIF_SEND},
};

void kernel_take_away(Lack lack) {
    if (lack == LACKS_NOTHING)
        return;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        if (refusals[i].lack != lack)
            continue;
        struct scmp_arg_cmp condition = {refusals[i].argument, SCMP_CMP_MASKED_EQ, refusals[i].bits,
                                         refusals[i].bits};
        ck_assert_int_eq(seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(refusals[i].error),
                                                seccomp_syscall_resolve_name(refusals[i].call),
                                                refusals[i].bits != 0, &condition),
                         0);
    }
    ck_assert_int_eq(seccomp_load(filter), 0);
    seccomp_release(filter);
}
