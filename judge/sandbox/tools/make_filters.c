/* Prints the filters of filters.h as C. */
#include "sandbox/filters.h"

#include <asm/termbits.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/close_range.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define NAMESPACES                                                                                 \
    (CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID |  \
     CLONE_NEWNET)

/* Calls that reach only the process itself, or files, where Landlock decides. */
static const char harmless[] =
    "read write readv writev pread64 pwrite64 preadv pwritev lseek close dup dup2 dup3 "
    "pipe pipe2 stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 "
    "readlink readlinkat getdents getdents64 getcwd chdir fchdir creat mkdir mkdirat rmdir unlink "
    "unlinkat rename renameat renameat2 fsync fdatasync fadvise64 umask "
    "brk munmap mremap mprotect msync mincore membarrier "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack signalfd4 pause alarm setitimer getitimer timer_create timer_settime "
    "timer_gettime timer_delete restart_syscall "
    "futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity "
    "sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max getcpu "
    "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait "
    "eventfd2 timerfd_create timerfd_settime "
    "nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times "
    "getpid gettid getppid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups "
    "capget getrlimit getrusage uname sysinfo getrandom exit exit_group wait4 waitid "
    /* It cannot make a socket, so these reach only those that it was given, or a socketpair. */
    "sendmsg recvmsg sendto recvfrom getsockname getsockopt shutdown";

/* Anything unlisted gets ENOSYS, which makes a library fall back. These get EPERM. */
static const char forbidden[] =
    "socket connect bind listen chmod fchmod fchmodat chown fchown lchown fchownat utime utimes "
    "utimensat futimesat truncate mknod mknodat setxattr lsetxattr fsetxattr removexattr "
    "mount unshare setns setsid process_vm_readv process_vm_writev pidfd_open";

static scmp_filter_ctx filter;

static void check(int result, const char *what) {
    if (result < 0) {
        fprintf(stderr, "make_filters: %s: %s\n", what, strerror(-result));
        exit(EXIT_FAILURE);
    }
}

/* A call that this architecture lacks is skipped. */
static void rule(uint32_t action, const char *name, unsigned count,
                 const struct scmp_arg_cmp *conditions) {
    int number = seccomp_syscall_resolve_name(name);
    if (number >= 0)
        check(seccomp_rule_add_array(filter, action, number, count, conditions), name);
}

#define RULE_IF(action, name, ...)                                                                 \
    rule(action, name, COUNT_OF(((struct scmp_arg_cmp[]){__VA_ARGS__})),                           \
         (struct scmp_arg_cmp[]){__VA_ARGS__})
#define ALLOW_IF(name, ...) RULE_IF(SCMP_ACT_ALLOW, name, __VA_ARGS__)
#define IS(argument, value)                                                                        \
    { argument, SCMP_CMP_EQ, value, 0 }
#define IS_NOT(argument, value)                                                                    \
    { argument, SCMP_CMP_NE, value, 0 }
#define AT_MOST(argument, value)                                                                   \
    { argument, SCMP_CMP_LE, value, 0 }
#define BITS(argument, mask, value)                                                                \
    { argument, SCMP_CMP_MASKED_EQ, mask, value }
#define ALLOW_COMMANDS(name, argument, ...)                                                        \
    allow_commands(name, argument, (const uint32_t[]){__VA_ARGS__},                                \
                   COUNT_OF(((const uint32_t[]){__VA_ARGS__})))

static void rules(uint32_t action, const char *names) {
    char name[32];
    for (int used; sscanf(names, "%31s%n", name, &used) == 1; names += used)
        rule(action, name, 0, NULL);
}

static void allow_commands(const char *name, unsigned argument, const uint32_t *commands,
                           size_t count) {
    for (size_t i = 0; i < count; i++)
        ALLOW_IF(name, BITS(argument, UINT32_MAX, commands[i]));
}

/* Before its third ABI, Landlock lets O_TRUNC empty a file that is not opened for writing. A file
 * from O_TMPFILE would leave no trace in its folder; libraries fall back to making and deleting
 * one. */
static void allow_open(const char *name, unsigned flags) {
    const unsigned nameless = O_TMPFILE & ~O_DIRECTORY;
    ALLOW_IF(name, BITS(flags, nameless | O_TRUNC, 0));
    ALLOW_IF(name, BITS(flags, nameless | O_ACCMODE, O_WRONLY));
    ALLOW_IF(name, BITS(flags, nameless | O_ACCMODE, O_RDWR));
    RULE_IF(SCMP_ACT_ERRNO(EOPNOTSUPP), name, BITS(flags, nameless, nameless));
}

/* The limit on core dumps stays as launch.c set it. The sanitizers try to change it and stop if
 * that fails, so the call reports success. */
static void allow_limits(void) {
    for (unsigned resource = 0; resource < RLIM_NLIMITS; resource++) {
        uint32_t action = resource == RLIMIT_CORE ? SCMP_ACT_ERRNO(0) : SCMP_ACT_ALLOW;
        RULE_IF(action, "setrlimit", IS(0, resource));
        RULE_IF(action, "prlimit64", IS(0, 0), IS(1, resource), IS_NOT(2, 0));
    }
    ALLOW_IF("prlimit64", IS(0, 0), IS(2, 0));
}

static void common(void) {
    rules(SCMP_ACT_ALLOW, harmless);
    rules(SCMP_ACT_ERRNO(EPERM), forbidden);
    allow_open("open", 1);
    allow_open("openat", 2);
    /* Shared anonymous memory, and memory that is paged out, would not count as resident. */
    ALLOW_IF("mmap", BITS(3, MAP_SHARED, 0));
    ALLOW_IF("mmap", BITS(3, MAP_ANONYMOUS, 0));
    ALLOW_IF("madvise", AT_MOST(2, MADV_KEEPONFORK));
    /* F_SETOWN and FIOSETOWN are left out, because they can direct a signal at any process. */
    ALLOW_COMMANDS("fcntl", 1, F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL);
    ALLOW_COMMANDS("ioctl", 1, TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX);
    ALLOW_COMMANDS("prctl", 0, PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE, PR_SET_DUMPABLE);
    ALLOW_IF("prctl", IS(0, PR_SET_PDEATHSIG), IS(1, SIGKILL));
    ALLOW_IF("prctl", IS(0, PR_SET_THP_DISABLE), IS(1, 1));
    allow_limits();
    /* Mono gives each new thread the usual priority, and stops if that fails. Nothing changes. */
    rules(SCMP_ACT_ERRNO(0), "sched_setscheduler");
    ALLOW_IF("close_range", BITS(2, CLOSE_RANGE_UNSHARE, 0));
    /* Stream sockets only: one of a datagram pair could send to any address. */
    ALLOW_IF("socketpair", IS(0, AF_UNIX), BITS(1, 0xf, SOCK_STREAM));
    ALLOW_IF("clone", BITS(0, NAMESPACES | CLONE_PARENT, 0));
    rules(SCMP_ACT_ALLOW, "fork vfork execve");
}

static void run(void) {
    common();
    rules(SCMP_ACT_ALLOW, "kill tgkill seccomp");
    /* Prints are measured by their file's size, so it must stay in append mode and not shrink. */
    ALLOW_IF("fcntl", IS(1, F_SETFL), BITS(2, O_APPEND, O_APPEND));
    rules(SCMP_ACT_ERRNO(EPERM), "ftruncate ptrace setpgid");
}

static void tools(void) {
    common();
    rules(SCMP_ACT_ALLOW, "link linkat symlink symlinkat flock ftruncate sendfile copy_file_range");
    ALLOW_COMMANDS("fcntl", 1, F_SETFL, F_GETLK, F_SETLK, F_SETLKW);
    ALLOW_IF("fallocate", IS(1, 0));
}

/* Nothing leaves the host's process group, and nothing can be signalled. */
static void compile(void) {
    tools();
    rules(SCMP_ACT_ERRNO(EPERM), "ptrace setpgid kill tgkill");
}

/* ptrace is safe here, because Landlock limits it to processes in the sandbox. TIOCSTI, which types
 * into the user's terminal, is not allowed. */
static void debug(void) {
    tools();
    rules(SCMP_ACT_ALLOW, "ptrace personality kill tkill tgkill setpgid getpgid getsid seccomp");
    rules(SCMP_ACT_ALLOW, "landlock_create_ruleset landlock_add_rule landlock_restrict_self");
    ALLOW_COMMANDS("ioctl", 1, TCSETS, TCSETSW, TCSETSF, TCSETS2, TCSETSW2, TCSETSF2, TCSBRK,
                   TCXONC, TCFLSH, TIOCGPGRP, TIOCSPGRP, TIOCSWINSZ);
}

static void inner(uint32_t action) {
    RULE_IF(action, "clone", BITS(0, CLONE_THREAD, 0));
    rules(SCMP_ACT_ERRNO(EPERM), "fork vfork ptrace tkill setpgid");
    /* The judge reads the open files of one thread, which it can only while that is dumpable. */
    RULE_IF(SCMP_ACT_ERRNO(EPERM), "clone", BITS(0, CLONE_THREAD | CLONE_FILES, CLONE_THREAD));
    RULE_IF(SCMP_ACT_ERRNO(EPERM), "prctl", BITS(0, UINT32_MAX, PR_SET_DUMPABLE), IS_NOT(1, 1));
}

/* A host needs these two until it has sent its listener to the judge. With sendmsg, a solution
 * could keep a deleted file out of sight, as a descriptor that waits in a socket. */
static void deny_setup_calls(void) {
    rules(SCMP_ACT_ERRNO(EPERM), "seccomp sendmsg");
}

static void executed(void) {
    inner(SCMP_ACT_ERRNO(EPERM));
    deny_setup_calls();
    RULE_IF(SCMP_ACT_ERRNO(EPERM), "kill", IS_NOT(0, FILTER_OWN_PID));
    RULE_IF(SCMP_ACT_ERRNO(EPERM), "tgkill", IS_NOT(0, FILTER_OWN_PID));
}

static void forked(void) {
    executed();
    rules(SCMP_ACT_ERRNO(EPERM), "execve");
}

static void seccomp_listener(void) {
    inner(SCMP_ACT_NOTIFY);
    rules(SCMP_ACT_NOTIFY, "kill tgkill");
    rules(SCMP_ACT_ERRNO(EPERM), "execve");
}

static void print(const char *name, void (*add_rules)(void), bool outer) {
    filter = seccomp_init(outer ? SCMP_ACT_ERRNO(ENOSYS) : SCMP_ACT_ALLOW);
    FILE *program = tmpfile();
    check(filter && program ? 0 : -ENOMEM, name);
    check(seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS), name);
    /* Compiles to a binary tree, which installs faster: the kernel then runs the filter once for
     * every call number. */
    if (outer)
        check(seccomp_attr_set(filter, SCMP_FLTATR_CTL_OPTIMIZE, 2), name);
    add_rules();
    check(seccomp_export_bpf(filter, fileno(program)), name);
    rewind(program);
    printf("\nstatic const struct sock_filter code_%s[] = {\n", name);
    int size = 0;
    for (struct sock_filter step; fread(&step, sizeof step, 1, program) == 1; size++)
        printf("    {0x%02x, %u, %u, 0x%08x},\n", step.code, step.jt, step.jf, step.k);
    printf("};\nconst struct sock_fprog filter_%s = {%d, (struct sock_filter *)code_%s};\n", name,
           size, name);
    check(size > 0 && (outer || size <= MAX_INNER_FILTER) ? 0 : -E2BIG, name);
    fclose(program);
    seccomp_release(filter);
}

int main(void) {
    /* Sets the API level, so that the filters do not depend on the build machine's kernel. */
    check(seccomp_api_set(5), "libseccomp 2.5 is needed");
    puts("#include \"sandbox/filters.h\"");
    print("run", run, true);
    print("compile", compile, true);
    print("debug", debug, true);
    print("forked", forked, false);
    print("executed", executed, false);
    print("seccomp_listener", seccomp_listener, false);
    print("listener_sent", deny_setup_calls, false);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
