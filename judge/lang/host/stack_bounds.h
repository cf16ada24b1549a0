/* Preloaded into a runtime that asks for the bounds of its main thread's stack. The C library finds
 * them in /proc, which the sandbox hides, so stack_bounds.c replaces pthread_getattr_np. */
#pragma once

#include <stddef.h>

size_t main_stack_size(void);
