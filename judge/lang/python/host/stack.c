/* Preloaded into CPython, so that recursion through C code, as in lru_cache, may use the whole
 * stack on every version. From 3.12 on, CPython stops it early whatever the recursion limit is. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <unistd.h>

/* CPython counts three calls for a level of lru_cache, which takes more than 384 bytes of stack. */
enum { BYTES_PER_COUNTED_CALL = 128 };

/* Weak, because CPython 3.8 has only a macro of this name. */
void Py_LeaveRecursiveCall(void) __attribute__((weak));
void judge_allow_deep_c_calls(void);

static size_t stack_size(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_STACK, &limit);
    return limit.rlim_cur;
}

/* Linux puts the program's name in the stack's highest page. */
static char *stack_top(void) {
    char *name = (char *)getauxval(AT_EXECFN); /* NOLINT(performance-no-int-to-ptr) */
    char *end = name + strlen(name);
    uintptr_t page = (uintptr_t)getpagesize();
    return end + (page - (uintptr_t)end % page);
}

/* CPython 3.14 and later ask this for the stack's bounds, and assume 4 MB if it fails. For the main
 * thread, the C library's version reads /proc, which the sandbox hides. */
int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes) {
    if (gettid() == getpid() && pthread_equal(thread, pthread_self())) {
        pthread_attr_init(attributes);
        return pthread_attr_setstack(attributes, stack_top() - stack_size(), stack_size());
    }
    int (*original)(pthread_t, pthread_attr_t *) = dlsym(RTLD_NEXT, "pthread_getattr_np");
    return original(thread, attributes);
}

/* For CPython 3.12 and 3.13 alone. They count C calls down from a fixed number that no setting
 * raises, and each Py_LeaveRecursiveCall gives one back. */
void judge_allow_deep_c_calls(void) {
    for (size_t calls = stack_size() / BYTES_PER_COUNTED_CALL; calls > 0; calls--)
        Py_LeaveRecursiveCall();
}
