/* All shapes grow side by side while that is cheap. The one that promises to be slowest then grows
 * alone until its times can be fitted. Last, the largest inputs are judged at the real limits. */
#include "workflow/stress/growth.h"

#include "base/clock.h"

#include <math.h>
#include <stdio.h>
#include <sys/param.h>

#define AUTO_TIMER AUTO(timer_release) GrowthTimer

enum {
    /* The shapes grow together until a time or an input's weight reaches this. What the least
     * input takes already is not counted, until TOGETHER_TOTAL_MS have passed. */
    TOGETHER_SLOW_MS = 15,
    TOGETHER_WEIGHT = 20000,
    TOGETHER_TOTAL_MS = 1000,
    /* The slowest grows alone until one of these is. */
    ALONE_MS = 150,
    ALONE_WEIGHT = 100000,
    MAX_GAPS_FILLED = 6,
    /* After the first, shapes are judged at the bound for this long, and those that may come near
     * the time limit beyond that. */
    JUDGING_MS = 700,
    NEAR_LIMIT_FACTOR = 2,
    MAX_LONG_RUNS = 3,
    NEARLY_THE_BOUND = 20,    /* an input that is short of the bound by 1 in so many reaches it */
    FAR_FACTOR = 2,           /* a stated bound this many times the one reached gets a note */
    CLEAR_TIMEOUT_FACTOR = 2, /* an input that takes this many limits fails every time */
};

static const GrowthCurve *curve_of(const GrowthTimer *timer, size_t shape) {
    return &timer->shapes[shape].curve;
}

/* What the shape may take at the bound. One that does not show a class is taken to grow linearly.
 */
static double projected_ms(const GrowthTimer *timer, size_t shape) {
    const GrowthCurve *curve = curve_of(timer, shape);
    if (curve->cut_off.n > 0)
        return INFINITY;
    if (curve->count == 0)
        return 0;
    GrowthFit fit = growth_fit(curve->points, curve->count);
    if (growth_fit_grows(&fit))
        return growth_time_at(&fit, timer->scale.span.high);
    double grown_ms = fmax(0, fit.anchor.ms - curve->points[0].ms);
    return fit.anchor.ms + grown_ms * ((double)timer->scale.span.high / (double)fit.anchor.n - 1);
}

/* The slowest of the shapes whose bit is not in `excluded`, or TIMED_SHAPE_COUNT. One that has been
 * dropped comes after all the others, and only if it has times. */
static size_t slowest_shape(const GrowthTimer *timer, unsigned excluded) {
    size_t slowest = TIMED_SHAPE_COUNT;
    double most_ms = -INFINITY;
    for (size_t shape = 0; shape < TIMED_SHAPE_COUNT; shape++) {
        bool is_dropped = !timer_has_shape(timer, shape);
        if (excluded >> shape & 1 || (is_dropped && curve_of(timer, shape)->count == 0))
            continue;
        double ms = is_dropped ? -1 : projected_ms(timer, shape);
        if (ms > most_ms) {
            slowest = shape;
            most_ms = ms;
        }
    }
    return slowest;
}

/* Returns the size that they reached. */
static int64_t grow_together(GrowthTimer *timer) {
    Span sizes = timer->scale.span;
    double start_ms = clock_now_ms();
    for (int64_t n = sizes.low;; n = growth_size_after(n, sizes.high)) {
        bool is_slow = false, is_late = clock_now_ms() - start_ms > TOGETHER_TOTAL_MS;
        for (size_t shape = 0; shape < TIMED_SHAPE_COUNT; shape++) {
            timer_probe(timer, shape, n);
            const GrowthCurve *curve = curve_of(timer, shape);
            if (curve->cut_off.n > 0 || timer_is_over(timer))
                return n;
            double fixed_ms = is_late ? 0 : curve->points[0].ms;
            is_slow |= curve_last(curve).ms - fixed_ms >= TOGETHER_SLOW_MS;
        }
        if (is_slow || n == sizes.high || timer->heaviest >= TOGETHER_WEIGHT)
            return n;
    }
}

static void fill_gaps(GrowthTimer *timer, size_t shape) {
    const GrowthCurve *curve = curve_of(timer, shape);
    for (int i = 0; i < MAX_GAPS_FILLED && curve_gap(curve) > 0; i++)
        timer_probe(timer, shape, curve_gap(curve));
}

static void grow_alone(GrowthTimer *timer, size_t shape, int64_t n) {
    const GrowthCurve *curve = curve_of(timer, shape);
    int64_t bound = timer->scale.span.high;
    while (n < bound && curve->cut_off.n == 0 && curve_last(curve).ms < ALONE_MS &&
           timer->heaviest < ALONE_WEIGHT) {
        n = growth_size_after(n, bound);
        timer_probe(timer, shape, n);
    }
    fill_gaps(timer, shape);
}

static void describe(const GrowthTimer *timer, size_t shape, Growth *growth) {
    const GrowthCurve *curve = curve_of(timer, shape);
    *growth = (Growth){GROWTH_MEASURED,
                       .bound = timer->scale.span.high,
                       .shape = timer_shape_name(shape),
                       .curve = *curve,
                       .fit = growth_fit(curve->points, curve->count),
                       .limit_ms = timer->limits.time_ms};
    AUTO_FREE char *name = scale_name(&timer->scale, &timer->request->job->problem->signature);
    snprintf(growth->quantity, sizeof growth->quantity, "%s", name);
    if (curve->cut_off.n > 0 && !growth_fit_grows(&growth->fit))
        growth->fit.kind = GROWTH_UNCLEAR;
    if (curve->count == 0 && curve->cut_off.n == 0)
        growth->state = GROWTH_NO_INPUTS;
}

/* Returns the shape that was measured, or TIMED_SHAPE_COUNT. */
static size_t measure(GrowthTimer *timer, Growth *growth) {
    *growth = (Growth){.state = GROWTH_NO_INPUTS};
    int64_t n = grow_together(timer);
    size_t shape = slowest_shape(timer, 0);
    if (shape < TIMED_SHAPE_COUNT) {
        grow_alone(timer, shape, n);
        describe(timer, shape, growth);
    }
    return shape;
}

/* Judges the shape at `*top`, which is lowered while the first shape gives no input that large.
 * Returns the n that was judged, or 0. */
static int64_t judge_shape(GrowthTimer *timer, size_t shape, int64_t *top, bool is_first) {
    const GrowthCurve *curve = curve_of(timer, shape);
    GrowthFit fit = growth_fit(curve->points, curve->count);
    /* A time that jumps may be an endless loop, which the smaller input shows as well. */
    if (curve->cut_off.n > 0 && !growth_fit_grows(&fit)) {
        int64_t judged = timer_judge(timer, shape, curve->cut_off.n);
        if (timer_is_over(timer))
            return judged;
    }
    int64_t judged = timer_judge(timer, shape, *top);
    for (int64_t n = growth_size_before(*top); is_first && judged == 0 && n > curve_last(curve).n;
         n = growth_size_before(n)) {
        judged = timer_judge(timer, shape, n);
        *top = judged > 0 ? n : *top;
    }
    return judged;
}

static bool is_short_of(int64_t n, int64_t bound) {
    return n < bound - bound / NEARLY_THE_BOUND;
}

static void judge_largest(GrowthTimer *timer, size_t shape, Growth *growth) {
    int64_t top = timer->scale.span.high;
    double start_ms = clock_now_ms(), most_ms = -1;
    size_t measured = shape, slowest = shape;
    unsigned done = 0;
    for (int runs = 0; shape < TIMED_SHAPE_COUNT && !timer_is_over(timer);
         shape = slowest_shape(timer, done)) {
        bool may_fail =
            projected_ms(timer, shape) * NEAR_LIMIT_FACTOR > (double)timer->limits.time_ms;
        /* A path or a star has fewer edges than the bound allows. */
        bool is_wanted = may_fail || is_short_of(timer->largest, top);
        if (runs > 0 && clock_now_ms() - start_ms > JUDGING_MS &&
            !(is_wanted && runs < MAX_LONG_RUNS))
            break;
        int64_t judged = judge_shape(timer, shape, &top, done == 0);
        done |= 1U << shape;
        runs += judged > 0;
        double ms = curve_last(curve_of(timer, shape)).ms;
        if (judged > 0 && timer_has_shape(timer, shape) && (ms > most_ms || timer_is_over(timer))) {
            most_ms = ms;
            slowest = shape;
            describe(timer, shape, growth);
            growth->timed_out = timer->verdict == VERDICT_TLE ? judged : 0;
        }
    }
    /* A shape that proved slowest only at the bound has no times from the sizes just below. */
    if (slowest != measured && !timer_is_over(timer)) {
        fill_gaps(timer, slowest);
        describe(timer, slowest, growth);
    }
}

static void judge_past_near_miss(GrowthTimer *timer, size_t shape, Growth *growth) {
    const GrowthFit *fit = &growth->fit;
    double clear_ms = CLEAR_TIMEOUT_FACTOR * (double)timer->limits.time_ms;
    int64_t n = scale_measure(&timer->scale, timer->request->timed_out);
    if (!growth_fit_grows(fit) || n < 1 || growth_time_at(fit, n) > clear_ms ||
        growth_time_at(fit, growth->bound) <= clear_ms)
        return;
    int64_t judged = timer_judge(timer, shape, growth->bound);
    describe(timer, shape, growth);
    growth->timed_out = timer->verdict == VERDICT_TLE ? judged : 0;
}

/* Whether the solution is slow in a way that the scale does not explain. */
static bool is_unexplained(const Growth *growth) {
    return growth->state == GROWTH_MEASURED && !growth_fit_grows(&growth->fit) &&
           growth->fit.kind != GROWTH_TOO_QUICK;
}

/* Replaces `growth` if the time grows with this other scale. */
static bool try_other_scale(const GrowthRequest *request, Scale scale, Growth *growth,
                            Error *error) {
    GrowthRequest only_times = {request->job, request->inputs, .referee = request->referee};
    AUTO_TIMER *timer = timer_new(&only_times, scale, error);
    Growth other;
    measure(timer, &other);
    if (growth_fit_grows(&other.fit))
        *growth = other;
    return timer->verdict != VERDICT_JE;
}

/* A guess from the examples may tie the greatest stated length to a much smaller one. */
static void note_unreached(const Problem *problem, int64_t reached, Growth *growth) {
    Scale stated[MAX_SCALES];
    GuessedBounds none = {.stated = &problem->constraints};
    if (scales_find(&problem->signature, &problem->constraints, none, stated) == 0 ||
        stated->kind == SCALE_VALUE || stated->span.high / FAR_FACTOR <= reached)
        return;
    AUTO_FREE char *name = scale_name(stated, &problem->signature);
    snprintf(growth->unreached, sizeof growth->unreached, "%s", name);
    growth->unreached_bound = stated->span.high;
}

bool growth_run(const GrowthRequest *request, Growth *growth, Error *error) {
    const Problem *problem = request->job->problem;
    *growth = (Growth){.state = GROWTH_UNBOUNDED};
    Scale scales[MAX_SCALES];
    const InputSource *inputs = request->inputs;
    GuessedBounds guessed = {&problem->constraints, inputs->guessed_lengths,
                             inputs->guessed_values};
    size_t count = scales_find(&problem->signature, inputs->constraints, guessed, scales);
    if (count == 0)
        return true;
    AUTO_TIMER *timer = timer_new(request, scales[0], error);
    size_t shape = measure(timer, growth);
    bool searches = request->on_failure && !request->timed_out;
    if (searches)
        judge_largest(timer, shape, growth);
    else if (request->on_failure)
        judge_past_near_miss(timer, shape, growth);
    if (timer->verdict == VERDICT_JE)
        return false;
    if (count > 1 && is_unexplained(growth) && !try_other_scale(request, scales[1], growth, error))
        return false;
    if (searches && !timer_is_over(timer) && is_short_of(timer->largest, scales[0].span.high))
        growth->stopped_at = timer->largest;
    if (searches && !timer_is_over(timer))
        note_unreached(problem, scales[0].span.high, growth);
    return true;
}
