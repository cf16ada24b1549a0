/* What the runtimes that can stay warm have in common on their command lines. */
#include "lang/support.h"

enum { MAX_STACK_MB = 64, STACK_ABOVE_LIMIT_MB = 24 };

const char *launch_reuse_word(const Launch *launch) {
    static const char *const WORDS[] = {
        [REUSE_NEVER] = "fresh", [REUSE_ALWAYS] = "screening", [REUSE_IF_CLEAN] = "warm"};
    return WORDS[launch->reuse];
}

long launch_stack_mb(const Launch *launch) {
    long wanted_mb = launch->memory_mb + STACK_ABOVE_LIMIT_MB;
    long stack_mb = wanted_mb < MAX_STACK_MB ? wanted_mb : MAX_STACK_MB;
    return launch->reuse == REUSE_IF_CLEAN ? stack_mb / WARM_STACK_MARGIN : stack_mb;
}
