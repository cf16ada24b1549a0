/* What timing a solution at growing sizes came to. It is plain data. */
#pragma once

#include "workflow/stress/growth_curve.h"

typedef enum GrowthState {
    GROWTH_NOT_TRIED,
    GROWTH_UNBOUNDED, /* the constraints bound no size that could grow */
    GROWTH_NO_INPUTS, /* no legal input could be made */
    GROWTH_MEASURED,
} GrowthState;

/* The fields after `state` are set only for GROWTH_MEASURED. */
typedef struct Growth {
    GrowthState state;
    char quantity[80]; /* what n is: "len(scoville)" */
    int64_t bound;     /* the greatest n that the constraints state */
    const char *shape; /* of the inputs that were slowest, whose times these are */
    GrowthCurve curve;
    GrowthFit fit;
    long limit_ms;
    int64_t timed_out; /* the n at which that shape got a TLE at the real limit, or 0 */
    /* The greatest n that was run, where the search ended short of the bound with nothing found. */
    int64_t stopped_at;
    /* A length whose stated bound is far above `bound`, because guesses held it back; or "". */
    char unreached[80];
    int64_t unreached_bound;
} Growth;
