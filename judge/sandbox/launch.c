#include "sandbox/launch.h"

#include "base/file.h"
#include "base/path.h"
#include "base/system_error.h"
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
 * thread waits, as with vfork: a fork would take longer the more cases the judge holds. So
 * functions with this mark make only raw system calls, and are not instrumented: a sanitizer would
 * record their frames in the state of the judge's thread. */
#define BEFORE_EXEC __attribute__((no_sanitize("address", "thread", "undefined")))

enum {
    DEFAULT_STACK_MB = 8,
    MAX_DESCRIPTORS = 256,
    MAX_TOOL_FILE_MB = 512,
    MAX_PENDING_SIGNALS = 4096, /* with timers; each holds some of the kernel's memory */
    RESOURCE_LIMITS = 5,
    SPARE_DESCRIPTOR = 8,
};

typedef struct ResourceLimit {
    int resource;
    rlim_t value;
} ResourceLimit;

typedef enum LaunchStep {
    STEP_CLONE,
    STEP_SESSION,
    STEP_FOLDER,
    STEP_PRIVILEGES,
    STEP_LANDLOCK,
    STEP_DESCRIPTORS,
    STEP_LIMITS,
    STEP_SECCOMP,
    STEP_EXECUTE,
} LaunchStep;

static const Translation STEP_FAILURES[] = {
    [STEP_CLONE] = {"cannot make a process", "프로세스를 만들 수 없습니다"},
    [STEP_SESSION] = {"cannot start a session", "세션을 시작할 수 없습니다"},
    [STEP_FOLDER] = {"cannot enter the working folder", "작업 폴더에 들어갈 수 없습니다"},
    [STEP_PRIVILEGES] = {"cannot drop privileges", "권한을 낮출 수 없습니다"},
    [STEP_LANDLOCK] = {"cannot apply Landlock", "Landlock을 적용할 수 없습니다"},
    [STEP_DESCRIPTORS] = {"cannot set up descriptors", "파일 디스크립터를 준비할 수 없습니다"},
    [STEP_LIMITS] = {"cannot set limits", "자원 제한을 설정할 수 없습니다"},
    [STEP_SECCOMP] = {"cannot apply seccomp", "seccomp를 적용할 수 없습니다"},
    [STEP_EXECUTE] = {"cannot execute", "실행할 수 없습니다"},
};

typedef struct LaunchSetup {
    const LaunchRequest *launch;
    pid_t judge;
    List environment;
    ResourceLimit limits[RESOURCE_LIMITS];
    size_t limit_count;
    int ruleset;
    const struct sock_fprog *filter;
    bool unprivileged;
    LaunchStep failed_step; /* STEP_CLONE until the new process sets a later one */
    int failed_errno;
} LaunchSetup;

static const struct sock_fprog *const filters[] = {[PROFILE_RUN] = &filter_run,
                                                   [PROFILE_COMPILE] = &filter_compile,
                                                   [PROFILE_DEBUG] = &filter_debug};

BEFORE_EXEC static bool place_descriptors(const LaunchRequest *launch) {
    long wanted[] = {syscall(SYS_openat, AT_FDCWD, "/dev/null", O_RDONLY), launch->out, launch->err,
                     launch->control};
    const int places[] = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, CONTROL_DESCRIPTOR};
    size_t count = COUNT_OF(places) - (launch->control < 0);
    /* Moves them out of the way first, since one may have the number that another is to get. */
    for (size_t i = 0; i < count; i++)
        if (wanted[i] < SPARE_DESCRIPTOR)
            wanted[i] = syscall(SYS_fcntl, wanted[i], F_DUPFD, SPARE_DESCRIPTOR);
    for (size_t i = 0; i < count; i++)
        if (syscall(SYS_dup3, wanted[i], places[i], 0) < 0)
            return false;
    return true;
}

BEFORE_EXEC static void close_other_descriptors(const LaunchRequest *launch) {
    unsigned first = launch->control < 0 ? CONTROL_DESCRIPTOR : CONTROL_DESCRIPTOR + 1;
    syscall(SYS_close, CHANNEL_DESCRIPTOR);
    if (syscall(SYS_close_range, first, ~0U, 0) != 0)
        for (unsigned descriptor = first; descriptor < 65536; descriptor++)
            syscall(SYS_close, descriptor);
}

/* A hard limit cannot be raised, so the judge's own applies where it is lower. */
BEFORE_EXEC static bool set_limits(const LaunchSetup *setup) {
    for (size_t i = 0; i < setup->limit_count; i++) {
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

/* If the judge has died already, this process holds the last copy of the lifeline, and is killed
 * when it closes that. The first process of a PID namespace is immune to the lifeline. It is a
 * host, and exits when its control socket closes; SIGCONT wakes it for that if it was stopped. */
BEFORE_EXEC static bool lead_tied_session(const Lifeline *lifeline) {
    long group = syscall(SYS_setsid);
    return group > 0 && syscall(SYS_fcntl, lifeline->ends[0], F_SETOWN, -group) == 0 &&
           syscall(SYS_fcntl, lifeline->ends[1], F_SETOWN, -group) == 0 &&
           syscall(SYS_prctl, PR_SET_PDEATHSIG, (long)SIGCONT) == 0;
}

/* No signal comes from a parent that died before one was asked for. */
BEFORE_EXEC static bool die_with(pid_t judge) {
    return syscall(SYS_prctl, PR_SET_PDEATHSIG, (long)SIGKILL) == 0 &&
           syscall(SYS_getppid) == judge;
}

/* Returns only on failure, with the step that failed. */
BEFORE_EXEC static LaunchStep confine_and_execute(const LaunchSetup *setup) {
    const LaunchRequest *launch = setup->launch;
    if (launch->lifeline ? !lead_tied_session(launch->lifeline) : !die_with(setup->judge))
        return STEP_SESSION;
    if (launch->folder && syscall(SYS_chdir, launch->folder) != 0)
        return STEP_FOLDER;
    if (setup->unprivileged && !drop_privileges())
        return STEP_PRIVILEGES;
    if (setup->ruleset >= 0 && syscall(SYS_landlock_restrict_self, setup->ruleset, 0) != 0)
        return STEP_LANDLOCK;
    if (launch->lifeline && !place_descriptors(launch))
        return STEP_DESCRIPTORS;
    close_other_descriptors(launch);
    if (!set_limits(setup))
        return STEP_LIMITS;
    reset_signals();
    if (setup->filter && syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, setup->filter) != 0)
        return STEP_SECCOMP;
    syscall(SYS_execve, launch->argv->items[0], launch->argv->items, setup->environment.items);
    return STEP_EXECUTE;
}

BEFORE_EXEC static int new_process(void *argument) {
    LaunchSetup *setup = argument;
    setup->failed_step = confine_and_execute(setup);
    setup->failed_errno = errno;
    return 127;
}

static pid_t start(LaunchSetup *setup, int namespaces) {
    _Alignas(16) char stack[32 << 10];
    sigset_t all, original;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &original);
    pid_t pid = clone(new_process, stack + sizeof stack,
                      CLONE_VM | CLONE_VFORK | SIGCHLD | namespaces, setup);
    pthread_sigmask(SIG_SETMASK, &original, NULL);
    if (pid > 0 && setup->failed_step != STEP_CLONE) {
        waitpid(pid, NULL, 0);
        errno = setup->failed_errno;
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

static List environment_of(const LaunchRequest *launch) {
    List environment = {0};
    AUTO_FREE char *tool_folder = path_folder(launch->spec->argv.items[0]);
    AUTO_FREE char *search = xasprintf("%s:/usr/bin:/bin", tool_folder);
    list_extend(&environment, &launch->spec->environment);
    add_default(&environment, "PATH", search);
    add_default(&environment, "HOME", launch->folder);
    add_default(&environment, "TMPDIR", launch->folder);
    add_default(&environment, "LC_CTYPE", "C.UTF-8");
    add_default(&environment, "TZ", "UTC");
    return environment;
}

static LaunchSetup setup_of(const LaunchRequest *launch, SandboxLayers layers) {
    const SandboxSpec *spec = launch->spec;
    rlim_t file_mb = spec->profile == PROFILE_RUN ? MAX_SCRATCH_MB : MAX_TOOL_FILE_MB;
    return (LaunchSetup){
        .launch = launch,
        .judge = getpid(),
        .environment = environment_of(launch),
        .limits = {{RLIMIT_STACK, (rlim_t)(spec->stack_mb ? spec->stack_mb : DEFAULT_STACK_MB)
                                      << 20},
                   {RLIMIT_FSIZE, spec->profile == PROFILE_DEBUG ? RLIM_INFINITY : file_mb << 20},
                   {RLIMIT_NOFILE, spec->profile == PROFILE_RUN ? MAX_DESCRIPTORS : 4096},
                   {RLIMIT_SIGPENDING, MAX_PENDING_SIGNALS},
                   /* 1, unlike 0, also stops a core dump that is piped to a program. */
                   {RLIMIT_CORE, 1}},
        .limit_count = RESOURCE_LIMITS,
        .ruleset = -1,
        .filter = layers.seccomp ? filters[spec->profile] : NULL,
        .unprivileged = layers.seccomp || layers.landlock_abi > 0,
    };
}

static pid_t start_with_namespaces_if_allowed(LaunchSetup *setup, bool namespaces) {
    pid_t pid = namespaces ? start(setup, LAYER_NAMESPACES) : -1;
    bool granted = pid > 0;
    if (!granted) {
        setup->failed_step = STEP_CLONE;
        pid = start(setup, 0);
    }
    if (namespaces && pid > 0)
        layers_note_namespaces(granted);
    return pid;
}

static void fail_to_start(const LaunchSetup *setup, Error *error) {
    Translation cause = system_error_text(errno);
    fail_with(error, STATUS_JUDGE, STEP_FAILURES[setup->failed_step]);
    fail_append(error, ": ", ": ");
    fail_append_with(error, cause);
    fail_within(error, "cannot start %s", "%s 프로그램을 시작할 수 없습니다",
                setup->launch->argv->items[0]);
}

pid_t launch_confined(const LaunchRequest *launch, Error *error) {
    SandboxLayers layers = layers_to_use();
    LaunchSetup setup = setup_of(launch, layers);
    pid_t pid = -1;
    if (layers.landlock_abi > 0)
        setup.ruleset = landlock_ruleset(layers.landlock_abi, launch->spec, launch->folder, error);
    if (layers.landlock_abi == 0 || setup.ruleset >= 0) {
        /* A debugger needs the process ids that /proc shows. */
        pid = start_with_namespaces_if_allowed(&setup, layers.namespaces &&
                                                           launch->spec->profile != PROFILE_DEBUG);
        if (pid < 0)
            fail_to_start(&setup, error);
    }
    close_indirect(&setup.ruleset);
    list_free(&setup.environment);
    return pid;
}

pid_t launch_unconfined(const char *const *argv, int out, bool with_errors, Lifeline *lifeline) {
    AUTO_CLOSE int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere < 0 || !lifeline_open(lifeline))
        return -1;
    LaunchRequest launch = {.argv = &(List){.items = (char **)argv},
                            .lifeline = lifeline,
                            .out = out,
                            .err = with_errors ? out : nowhere,
                            .control = -1};
    LaunchSetup setup = {.launch = &launch, .environment = {.items = environ}, .ruleset = -1};
    return start(&setup, 0);
}
