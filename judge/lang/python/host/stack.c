/* Preloaded into CPython, so that recursion through C code, as in lru_cache, may use the whole
 * stack on every version. From 3.12 on, CPython stops it early whatever the recursion limit is.
 * From 3.14 on it asks for the stack's bounds, and assumes 4 MB without stack_bounds.c. */
#include "lang/host/stack_bounds.h"

/* CPython counts three calls for a level of lru_cache, which takes more than 384 bytes of stack. */
enum { BYTES_PER_COUNTED_CALL = 128 };

/* Weak, because CPython 3.8 has only a macro of this name. */
void Py_LeaveRecursiveCall(void) __attribute__((weak));
void judge_allow_deep_c_calls(void);

/* For CPython 3.12 and 3.13 alone. They count C calls down from a fixed number that no setting
 * raises, and each Py_LeaveRecursiveCall gives one back. */
void judge_allow_deep_c_calls(void) {
    for (size_t calls = main_stack_size() / BYTES_PER_COUNTED_CALL; calls > 0; calls--)
        Py_LeaveRecursiveCall();
}
