/* Shrinking an input while it keeps failing. Starts no process and reads no clock: the same answers
 * from the callback give the same result. */
#pragma once

#include "inputs/space.h"

typedef struct ShrinkRequest {
    const InputSpace *space;
    /* Sees each candidate once, and only those inside the space. */
    bool (*still_fails)(void *context, const json_t *input);
    void *context;
    /* Candidates left to try. The callback may subtract more for one that was costly. */
    int64_t budget;
    /* Show the callback only simpler inputs, so that each one that fails becomes a step. */
    bool simpler_only;
} ShrinkRequest;

/* The steps taken: a new array of failing inputs, each simpler than the one before. The first is
 * `input`. */
json_t *shrink_input(ShrinkRequest *request, const json_t *input);
