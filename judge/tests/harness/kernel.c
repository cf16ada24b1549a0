#include "tests/harness/kernel.h"

#include "tests/harness/harness.h"

#include <errno.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>

static const struct {
    const char *call;
    int error;
    unsigned argument;
    unsigned long bits; /* the call is refused when the argument has them all */
} refusals[] = {
    [LACKS_LANDLOCK] = {"landlock_create_ruleset", ENOSYS, 0, 0},
    [LACKS_SECCOMP] = {"seccomp", ENOSYS, 0, 0},
    [LACKS_NAMESPACES] = {"clone", EPERM, 0, CLONE_NEWUSER},
    [LACKS_LISTENER] = {"seccomp", EBUSY, 1, SECCOMP_FILTER_FLAG_NEW_LISTENER},
    [LACKS_PIDFD] = {"pidfd_open", ENOSYS, 0, 0},
};

void kernel_take_away(Lack lack) {
    if (lack == LACKS_NOTHING)
        return;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    struct scmp_arg_cmp condition = {refusals[lack].argument, SCMP_CMP_MASKED_EQ,
                                     refusals[lack].bits, refusals[lack].bits};
    ck_assert_int_eq(seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(refusals[lack].error),
                                            seccomp_syscall_resolve_name(refusals[lack].call),
                                            refusals[lack].bits != 0, &condition),
                     0);
    ck_assert_int_eq(seccomp_load(filter), 0);
    seccomp_release(filter);
}
