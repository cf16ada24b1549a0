#include "sandbox/launch.h"

#include "base/file.h"
#include "base/path.h"
#include "sandbox/filters.h"
#include "sandbox/landlock.h"
#include "sandbox/layers.h"
#include "sandbox/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Until it executes its program, the new process runs in the judge's memory while the calling
 * thread waits, as with vfork: a fork would take longer the more cases the judge holds. So the code
 * marked thus makes bare system calls only, and no sanitizer may keep books in it. */
#define BEFORE_EXEC __attribute__((no_sanitize("address", "undefined")))

enum { DEFAULT_STACK_MB = 8, MAX_DESCRIPTORS = 256, MAX_TOOL_FILE_MB = 512, SPARE_DESCRIPTOR = 8 };

typedef struct Limit {
    int resource;
    rlim_t value;
} Limit;

typedef struct Setup {
    const Launching *launching;
    List environment;
    Limit limits[4];
    int ruleset;
    const struct sock_fprog *filter;
    bool unprivileged;
    const char *failed_step; /* set by the new process */
    int failure;
} Setup;

static const struct sock_fprog *const filters[] = {[PROFILE_RUN] = &filter_run,
                                                   [PROFILE_COMPILE] = &filter_compile,
                                                   [PROFILE_DEBUG] = &filter_debug};

BEFORE_EXEC static bool place_descriptors(const Launching *launching) {
    long wanted[] = {syscall(SYS_openat, AT_FDCWD, "/dev/null", O_RDONLY), launching->out,
                     launching->err, launching->control};
    const int places[] = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, CONTROL_DESCRIPTOR};
    /* One of them may lie in another's place. */
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (wanted[i] < SPARE_DESCRIPTOR)
            wanted[i] = syscall(SYS_fcntl, wanted[i], F_DUPFD, SPARE_DESCRIPTOR);
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (syscall(SYS_dup3, wanted[i], places[i], 0) < 0)
            return false;
    return true;
}

BEFORE_EXEC static void close_other_descriptors(const Launching *launching) {
    unsigned first = launching->control < 0 ? CONTROL_DESCRIPTOR : CONTROL_DESCRIPTOR + 1;
    syscall(SYS_close, CHANNEL_DESCRIPTOR);
    if (syscall(SYS_close_range, first, ~0U, 0) != 0)
        for (unsigned descriptor = first; descriptor < 65536; descriptor++)
            syscall(SYS_close, descriptor);
}

/* A limit that the judge itself is under can only be lowered. */
BEFORE_EXEC static bool set_limits(const Setup *setup) {
    for (size_t i = 0; i < COUNT_OF(setup->limits); i++) {
        struct rlimit64 limit;
        if (syscall(SYS_prlimit64, 0, setup->limits[i].resource, NULL, &limit) != 0)
            return false;
        if (setup->limits[i].value < limit.rlim_max)
            limit.rlim_max = setup->limits[i].value;
        limit.rlim_cur = limit.rlim_max;
        if (syscall(SYS_prlimit64, 0, setup->limits[i].resource, &limit, NULL) != 0)
            return false;
    }
    return true;
}

/* With no_new_privs, not even root gets its capabilities back on exec. */
BEFORE_EXEC static bool drop_privileges(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    static const struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3];
    return syscall(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
           syscall(SYS_capset, &header, none) == 0;
}

BEFORE_EXEC static void reset_signals(void) {
    static const unsigned long all_zero[8]; /* SIG_DFL, or an empty set, in the kernel's form */
    for (int number = 1; number < NSIG; number++)
        syscall(SYS_rt_sigaction, number, all_zero, NULL, NSIG / 8);
    syscall(SYS_rt_sigprocmask, SIG_SETMASK, all_zero, NULL, NSIG / 8);
}

/* Returns only on failure, with the step that failed. */
BEFORE_EXEC static const char *confine_and_execute(const Setup *setup) {
    const Launching *launching = setup->launching;
    if (launching->control >= 0 ? syscall(SYS_setsid) < 0
                                : syscall(SYS_prctl, PR_SET_PDEATHSIG, (long)SIGKILL) != 0)
        return "start a session";
    if (syscall(SYS_chdir, launching->folder) != 0)
        return "enter the working folder";
    if (setup->unprivileged && !drop_privileges())
        return "drop privileges";
    if (setup->ruleset >= 0 && syscall(SYS_landlock_restrict_self, setup->ruleset, 0) != 0)
        return "apply Landlock";
    if (launching->control >= 0 && !place_descriptors(launching))
        return "set up descriptors";
    close_other_descriptors(launching);
    if (!set_limits(setup))
        return "set limits";
    reset_signals();
    if (setup->filter && syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, setup->filter) != 0)
        return "apply seccomp";
    syscall(SYS_execve, launching->argv->items[0], launching->argv->items,
            setup->environment.items);
    return "execute";
}

BEFORE_EXEC static int new_process(void *argument) {
    Setup *setup = argument;
    setup->failed_step = confine_and_execute(setup);
    setup->failure = errno;
    return 127;
}

static pid_t start(Setup *setup, int namespaces) {
    _Alignas(16) char stack[32 << 10];
    sigset_t all, original;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &original);
    pid_t pid = clone(new_process, stack + sizeof stack,
                      CLONE_VM | CLONE_VFORK | SIGCHLD | namespaces, setup);
    pthread_sigmask(SIG_SETMASK, &original, NULL);
    if (pid > 0 && setup->failed_step) {
        waitpid(pid, NULL, 0);
        errno = setup->failure;
        return -1;
    }
    return pid;
}

static void add_default(List *environment, const char *name, const char *value) {
    size_t size = strlen(name);
    for (size_t i = 0; i < environment->count; i++)
        if (strncmp(environment->items[i], name, size) == 0 && environment->items[i][size] == '=')
            return;
    list_addf(environment, "%s=%s", name, value);
}

static List environment_of(const Launching *launching) {
    List environment = {0};
    AUTO_FREE char *beside = path_folder(launching->spec->argv.items[0]);
    AUTO_FREE char *search = xasprintf("%s:/usr/bin:/bin", beside);
    list_extend(&environment, &launching->spec->environment);
    add_default(&environment, "PATH", search);
    add_default(&environment, "HOME", launching->folder);
    add_default(&environment, "TMPDIR", launching->folder);
    add_default(&environment, "LC_CTYPE", "C.UTF-8");
    add_default(&environment, "TZ", "UTC");
    return environment;
}

static Setup setup_of(const Launching *launching, SandboxLayers layers) {
    const SandboxSpec *spec = launching->spec;
    rlim_t file_mb = spec->profile == PROFILE_RUN ? MAX_SCRATCH_MB : MAX_TOOL_FILE_MB;
    return (Setup){
        .launching = launching,
        .environment = environment_of(launching),
        .limits = {{RLIMIT_STACK, (rlim_t)(spec->stack_mb ? spec->stack_mb : DEFAULT_STACK_MB)
                                      << 20},
                   {RLIMIT_FSIZE, spec->profile == PROFILE_DEBUG ? RLIM_INFINITY : file_mb << 20},
                   {RLIMIT_NOFILE, spec->profile == PROFILE_RUN ? MAX_DESCRIPTORS : 4096},
                   /* 1, unlike 0, also stops a dump that would be piped to a program. */
                   {RLIMIT_CORE, 1}},
        .ruleset = -1,
        .filter = layers.seccomp ? filters[spec->profile] : NULL,
        .unprivileged = layers.seccomp || layers.landlock_abi > 0,
    };
}

static pid_t start_in_best_way(Setup *setup, bool namespaces) {
    pid_t pid = namespaces ? start(setup, LAYER_NAMESPACES) : -1;
    bool granted = pid > 0;
    if (!granted) {
        setup->failed_step = NULL;
        pid = start(setup, 0);
    }
    if (namespaces && pid > 0)
        layers_note_namespaces(granted);
    return pid;
}

pid_t launch_confined(const Launching *launching, Error *error) {
    SandboxLayers layers = layers_to_use();
    Setup setup = setup_of(launching, layers);
    pid_t pid = -1;
    if (layers.landlock_abi > 0)
        setup.ruleset =
            landlock_ruleset(layers.landlock_abi, launching->spec, launching->folder, error);
    if (layers.landlock_abi == 0 || setup.ruleset >= 0) {
        /* A debugger needs the process ids that /proc shows. */
        pid = start_in_best_way(&setup,
                                layers.namespaces && launching->spec->profile != PROFILE_DEBUG);
        if (pid < 0)
            fail_system(error, "cannot start %s: cannot %s", "cannot start %s: cannot %s",
                        launching->argv->items[0],
                        setup.failed_step ? setup.failed_step : "make a process");
    }
    close_indirect(&setup.ruleset);
    list_free(&setup.environment);
    return pid;
}
