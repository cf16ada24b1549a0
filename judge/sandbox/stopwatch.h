/* Counts the CPU time that a child is charged for. The child may pause it, to pass values, and all
 * readings are the judge's own. See "What is charged" in docs/drivers.md. */
#pragma once

typedef enum StopwatchState {
    STOPWATCH_UNSTARTED, /* none of the solution's code has run, so all of this time is free */
    STOPWATCH_RUNNING,
    STOPWATCH_PAUSED, /* on the child's word, so this time is free only up to a bound */
} StopwatchState;

typedef struct Stopwatch {
    StopwatchState state;
    double max_paused_ms;
    double reading_ms; /* the child's CPU clock, at the last update */
    double running_ms, paused_ms;
} Stopwatch;

/* Takes a new reading of the child's CPU clock. */
void stopwatch_update(Stopwatch *watch, double reading_ms);
/* The paused time that is not charged. */
double stopwatch_discount_ms(const Stopwatch *watch);
double stopwatch_charged_ms(const Stopwatch *watch);
