/* Looks for an input on which a solution fails, and shrinks it. */
#pragma once

#include "engine/engine.h"

typedef struct Stress {
    const Problem *problem; /* with its cases loaded if it has only examples to vary */
    const Program *solution;
    const Program *against; /* NULL for the problem's reference */
    int64_t seed;
    int64_t count; /* inputs to try; 0 for the default */
    int jobs;
    /* Optional; calls never overlap. */
    void (*on_progress)(void *context, const char *line);
    void *context;
} Stress;

typedef struct Finding {
    int64_t tried;
    bool maybe_illegal; /* the inputs were variations of examples */
    json_t *input;      /* NULL when nothing was found */
    json_t *expected;
    Outcome outcome; /* from a fresh process, at the real limits */
} Finding;

/* False only for bad input or the judge's own failure. */
bool stress_run(const Stress *stress, Finding *finding, Error *error);
void finding_free(Finding *finding);
