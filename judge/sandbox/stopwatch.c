#include "sandbox/stopwatch.h"

#include <math.h>

void stopwatch_update(Stopwatch *watch, double reading_ms) {
    /* The clock of a child that has been reaped reads 0. */
    double gain = fmax(0, reading_ms - watch->reading_ms);
    watch->reading_ms += gain;
    if (watch->state == STOPWATCH_RUNNING)
        watch->running_ms += gain;
    else if (watch->state == STOPWATCH_PAUSED)
        watch->paused_ms += gain;
}

double stopwatch_discount_ms(const Stopwatch *watch) {
    return fmin(watch->paused_ms, watch->max_paused_ms);
}

double stopwatch_charged_ms(const Stopwatch *watch) {
    return watch->running_ms + (watch->paused_ms - stopwatch_discount_ms(watch));
}
