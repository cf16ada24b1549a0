#pragma once

#include <time.h>

/* Milliseconds on a clock that never steps back. */
static inline double clock_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
