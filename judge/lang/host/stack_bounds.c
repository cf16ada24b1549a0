#include "lang/host/stack_bounds.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/resource.h>
#include <unistd.h>

size_t main_stack_size(void) {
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

int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes) {
    if (gettid() == getpid() && pthread_equal(thread, pthread_self())) {
        pthread_attr_init(attributes);
        return pthread_attr_setstack(attributes, stack_top() - main_stack_size(),
                                     main_stack_size());
    }
    int (*original)(pthread_t, pthread_attr_t *) = dlsym(RTLD_NEXT, "pthread_getattr_np");
    return original(thread, attributes);
}
