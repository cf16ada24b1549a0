/* `judge run`: one solution, on the cases that were asked for. */
#pragma once

#include "engine/engine.h"
#include "problem/kept.h"
#include "workflow/setup.h"

typedef struct RunRequest {
    const Source *source;
    ProblemRequest problem;
    /* Its `context` is passed to the two callbacks below as well. */
    JudgeOptions options;
    /* Keep the values of a lone case that was picked out, and the prints of a run on examples, even
     * where they pass. */
    bool details_of_passes;
    /* NULL, or run_solution keeps the typed input before it is run, and fills this in. */
    KeptReceipt *kept;
    /* Optional. They come before the build and after the last case. */
    void (*on_build)(void *context);
    void (*on_finish)(void *context, const Problem *problem, const Result *result);
} RunRequest;

/* NULL when the problem or its cases could not be had. Any later failure is in the result. */
Result *run_solution(const RunRequest *request, Error *error);
/* The same, for a problem that workflow/setup.h has prepared. */
NEVER_NULL Result *run_on_problem(const RunRequest *request, const Problem *problem);

/* What helps most after a run. */
typedef enum NextStep {
    NEXT_NOTHING,
    NEXT_DOCTOR,          /* the judge failed */
    NEXT_WATCH,           /* the file does not compile */
    NEXT_OTHER_CASES,     /* the examples pass, and were asked for alone */
    NEXT_MORE_INPUTS,     /* they pass, and the problem has no other cases but a reference */
    NEXT_SECOND_SOLUTION, /* the same, without a reference */
    NEXT_STRESS,
    NEXT_DEBUG, /* on the first failing case */
} NextStep;

NextStep run_next_step(const Problem *problem, const Result *result);
