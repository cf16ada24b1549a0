#include "lang/native/host/crash.h"

#include "lang/native/host/channel.h"

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

enum { MAX_FRAMES = 48, NEAR_BYTES = 256 << 10, HANDLER_STACK_BYTES = 128 << 10 };

static uintptr_t stack_top, stack_size;
static const void *object_address;
static bool returned, has_unwinder;

/* UBSan aborts, so that the frames are sent. It would read UBSAN_OPTIONS from /proc/self/environ,
 * which is closed to a child of the host. */
const char *__ubsan_default_options(void);
const char *__ubsan_default_options(void) {
    return "abort_on_error=1";
}

void crash_note_object(const void *address) {
    object_address = address;
}

void crash_note_return(void) {
    returned = true;
}

/* A failed malloc or mmap sets errno to ENOMEM, and later calls that succeed do not clear it.
 * Wrapping malloc instead would hide the heap from AddressSanitizer. */
void crash_report_refused_allocation(void) {
    if (errno == ENOMEM)
        channel_send('A', "", 0);
}

typedef struct Registers {
    uintptr_t stack, code;
} Registers;

static Registers registers_of(const ucontext_t *context) {
#if defined(__x86_64__)
    return (Registers){context->uc_mcontext.gregs[REG_RSP], context->uc_mcontext.gregs[REG_RIP]};
#elif defined(__aarch64__)
    return (Registers){context->uc_mcontext.sp, context->uc_mcontext.pc};
#else
#error "the judge runs on x86-64 and AArch64"
#endif
}

/* The stack's limit also covers the little that lies above main's frame. One huge local array can
 * put the stack pointer far beyond the limit. */
static bool is_stack_overflow(uintptr_t fault, uintptr_t stack) {
    return gettid() == getpid() && stack < stack_top &&
           stack_top - stack + NEAR_BYTES > stack_size && fault < stack_top &&
           fault + NEAR_BYTES > stack;
}

/* Where the solution's object starts, or 0 for an address outside it. */
static uintptr_t object_base(const void *address) {
    Dl_info object, frame;
    if (!dladdr(address, &frame))
        return 0;
    /* With the object still loading, the frames are those of its initialisers. */
    bool loaded = object_address && dladdr(object_address, &object);
    bool inside = loaded ? frame.dli_fbase == object.dli_fbase
                         : strstr(frame.dli_fname, "/solution.so") != NULL;
    return inside ? (uintptr_t)frame.dli_fbase : 0;
}

static void send_frames(uintptr_t interrupted) {
    void *frames[MAX_FRAMES];
    uint64_t offsets[MAX_FRAMES];
    size_t count = 0;
    int depth = backtrace(frames, MAX_FRAMES);
    for (int i = 0; i < depth; i++) {
        uintptr_t base = object_base(frames[i]);
        bool is_return_address = (uintptr_t)frames[i] != interrupted;
        if (base)
            offsets[count++] = (uintptr_t)frames[i] - base - is_return_address;
    }
    channel_send('T', offsets, count * sizeof *offsets);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    crash_report_refused_allocation();
    Registers registers = registers_of(context);
    uint64_t fault =
        info->si_code > 0 && info->si_code != SI_KERNEL ? (uintptr_t)info->si_addr : UINT64_MAX;
    char record[1 + sizeof fault] = {returned};
    memcpy(record + 1, &fault, sizeof fault);
    channel_send('S', record, sizeof record);
    if (number == SIGSEGV && is_stack_overflow(fault, registers.stack))
        channel_send('F', &(char){FAULT_STACK}, 1);
    if (has_unwinder)
        send_frames(registers.code);
    signal(number, SIG_DFL);
    raise(number);
}

/* Loading libgcc slows every fork, so frames are sent only if it is loaded already. The first
 * backtrace allocates, which a signal handler must not, so it is taken here. */
static bool prepare_unwinder(void) {
    void *frames[2];
    return dlopen("libgcc_s.so.1", RTLD_NOW | RTLD_NOLOAD) && backtrace(frames, 2) >= 0;
}

void crash_install(void) {
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU};
    has_unwinder = prepare_unwinder();
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    stack_top = (uintptr_t)__builtin_frame_address(0);
    stack_size = limit.rlim_cur;
    void *handler_stack =
        mmap(NULL, HANDLER_STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = HANDLER_STACK_BYTES}, NULL);
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
    atexit(crash_report_refused_allocation);
}
