/* Shrinking an input while it keeps failing. Starts no process and reads no clock: the same answers
 * from the callback give the same result. */
#pragma once

#include "workflow/stress/space.h"

typedef struct Shrinking {
    const Space *space;
    /* Sees each candidate once, and only those inside the space. */
    bool (*still_fails)(void *context, const json_t *input);
    void *context;
    /* Candidates left to try. The callback may take more away for one that was costly. */
    int64_t budget;
    /* Show the callback only simpler inputs, so that each one that fails joins the trail. */
    bool downhill_only;
} Shrinking;

/* A new array of failing inputs, each simpler than the one before. The first is `input`. */
json_t *shrink_input(Shrinking *shrinking, const json_t *input);
