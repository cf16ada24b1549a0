/* Runs the solution alone on an input of a given shape and size, and records its time. */
#pragma once

#include "inputs/scaled.h"
#include "workflow/stress/growth_curve.h"
#include "workflow/stress/input_source.h"

/* The last shape is whatever the problem's generator makes. */
enum { GENERATOR_SHAPE = SCALED_SHAPE_COUNT, TIMED_SHAPE_COUNT };

typedef struct GrowthRequest {
    const StressJob *job;
    const InputSource *inputs;
    Referee *referee;
    /* Is offered each failure that a fresh process showed at the real limits, and may take over the
     * outcome. Returns false to call the input illegal and go on. NULL asks only for times. */
    bool (*on_failure)(void *context, const json_t *input, Outcome *outcome);
    void *context;
    /* Unless NULL, an input that got a TLE already. The bound is then judged only if this one seems
     * so near the limit that it might pass another time. */
    const json_t *timed_out;
} GrowthRequest;

typedef struct TimedShape {
    GrowthCurve curve;
    int refusals; /* inputs in a row that could not be made, or were illegal */
} TimedShape;

typedef struct GrowthTimer {
    const GrowthRequest *request;
    Scale scale;
    Limits limits;
    Runner *screening, *fresh;
    TimedShape shapes[TIMED_SHAPE_COUNT];
    json_t *probed, *judged; /* the inputs so far, as node_set_add keeps them */
    size_t heaviest;         /* the greatest node_weight among them */
    int64_t largest;         /* the greatest n among them */
    Verdict verdict;         /* of the failure that was accepted; JE when `error` is filled */
    Error *error;
} GrowthTimer;

/* For the caller to release. `error` is filled if the judge itself fails. */
NEVER_NULL GrowthTimer *timer_new(const GrowthRequest *request, Scale scale, Error *error);
void timer_release(GrowthTimer **timer);
/* Whether a failure was accepted or the judge failed. Nothing more is run then. */
bool timer_is_over(const GrowthTimer *timer);
/* False for a shape that the problem has no use for, or whose inputs keep being refused. */
bool timer_has_shape(const GrowthTimer *timer, size_t shape);
const char *timer_shape_name(size_t shape);

/* Times an input under a reduced limit, in a process that may be warm. */
void timer_probe(GrowthTimer *timer, size_t shape, int64_t n);
/* Judges an input in a fresh process at the real limits. Returns its n, or 0 when none was made. */
int64_t timer_judge(GrowthTimer *timer, size_t shape, int64_t n);
