/* Runs the cases that did not fail under the sanitizers, until one of them shows something. */
#pragma once

#include "workflow/debug/rerun.h"

/* What a case's run under the sanitizers is worth, from least to most. */
typedef enum Interest {
    INTEREST_NONE,
    /* It might hide an uninitialised read: it passed before and exceeds the limits, or it has no
     * expected answer. */
    INTEREST_DOUBTFUL,
    INTEREST_FINDING, /* a sanitizer reported, or it passed before and fails */
} Interest;

typedef struct Sweep {
    size_t wanted;  /* cases to look at */
    size_t checked; /* those that ran to their end and showed nothing */
    /* Of the first among the most interesting cases. */
    Interest interest;
    size_t index;
    Outcome outcome;
} Sweep;

/* Ends in bounded time, and leaves the cases that it has not reached unchecked. The caller frees
 * the outcome. */
Sweep sweep_cases(const DebugTarget *target, int jobs);
