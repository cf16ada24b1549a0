/* A power of n is a straight line through (log n, log time), and an exponential is one through
 * (n, log time). Each line's slope is the median of the slopes between all pairs of points (the
 * Theil-Sen estimator), which a single disturbed time hardly moves. Only the last points are used,
 * because lower-order terms rule the first. */
#include "workflow/stress/growth_fit.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>

enum {
    MIN_FITTED = 3,
    USUAL_FITTED = 4,
    MAX_FITTED = 7,
    MIN_TIME_SPAN = 4,    /* the last fitted time over the first */
    USUAL_TIME_SPAN = 30, /* more than USUAL_FITTED points are taken until they span this */
    FIXED_FACTOR = 2,     /* a time grows only once it is this many times the least */
    CONSTANT_SPAN = 8,    /* of n, over which a time must stay level to be called constant */
    QUICK_MS = 5,         /* times below this that fit nothing are too quick to tell */
};

/* Below this n, a root is too small to time. What looks like one is a runtime warming up. */
static const int64_t LEAST_ROOT_SIZE = 10000000;
static const double MAX_SCATTER = 0.3;       /* the mean distance from the line, in log time */
static const double LEAST_EXPONENTIAL = 3.5; /* as a power of n, an exponential looks this steep */
static const double STEEPEST_POWER = 6.5;

static const struct {
    GrowthClass kind;
    double least, exponent, most;
} POWERS[] = {
    {GROWTH_ROOT, 0.4, 0.5, 0.65},
    {GROWTH_LINEAR, 0.65, 1, 1.35},
    {GROWTH_QUADRATIC, 1.65, 2, 2.35},
    {GROWTH_CUBIC, 2.65, 3, 3.4},
};

typedef struct FittedLine {
    double slope, scatter;
} FittedLine;

static int compare_doubles(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static FittedLine fit_line(const double *x, const double *y, size_t count) {
    double slopes[MAX_FITTED * MAX_FITTED], offsets[MAX_FITTED];
    size_t pairs = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            slopes[pairs++] = x[i] > x[j] ? (y[i] - y[j]) / (x[i] - x[j]) : 0;
    FittedLine line = {.slope = median(slopes, pairs)};
    for (size_t i = 0; i < count; i++)
        offsets[i] = y[i] - line.slope * x[i];
    double offset = median(offsets, count);
    for (size_t i = 0; i < count; i++)
        line.scatter += fabs(offsets[i] - offset) / (double)count;
    return line;
}

/* How many of the last points stand clear of noise and of the fixed time, and are worth fitting. */
static size_t count_fitted(const GrowthPoint *points, size_t count, double fixed_ms) {
    double least_ms = fmax(GROWTH_NOISE_MS, FIXED_FACTOR * fixed_ms);
    size_t taken = 0;
    while (taken < count && taken < MAX_FITTED && points[count - 1 - taken].ms >= least_ms) {
        taken++;
        if (taken >= USUAL_FITTED &&
            points[count - 1].ms >= USUAL_TIME_SPAN * points[count - taken].ms)
            break;
    }
    return taken;
}

static void name_power(GrowthFit *fit, double slope) {
    fit->kind = slope >= POWERS[0].least && slope <= STEEPEST_POWER ? GROWTH_POWER : GROWTH_UNCLEAR;
    fit->exponent = slope;
    for (size_t i = 0; i < COUNT_OF(POWERS); i++) {
        if (slope >= POWERS[i].least && slope <= POWERS[i].most) {
            fit->kind = POWERS[i].kind;
            fit->exponent = POWERS[i].exponent;
        }
    }
    if (fit->kind == GROWTH_ROOT && fit->anchor.n < LEAST_ROOT_SIZE)
        fit->kind = GROWTH_UNCLEAR;
}

static void fit_curve(GrowthFit *fit, const GrowthPoint *points, size_t count) {
    double sizes[MAX_FITTED], log_sizes[MAX_FITTED], log_times[MAX_FITTED];
    for (size_t i = 0; i < count; i++) {
        sizes[i] = (double)points[i].n;
        log_sizes[i] = log(sizes[i]);
        log_times[i] = log(points[i].ms - fit->fixed_ms);
    }
    FittedLine power = fit_line(log_sizes, log_times, count);
    FittedLine exponential = fit_line(sizes, log_times, count);
    bool is_exponential = power.slope > STEEPEST_POWER ||
                          (power.slope > LEAST_EXPONENTIAL && exponential.scatter < power.scatter);
    if (is_exponential && exponential.scatter <= MAX_SCATTER) {
        fit->kind = GROWTH_EXPONENTIAL;
        fit->exponent = exponential.slope;
    } else if (power.scatter <= MAX_SCATTER) {
        name_power(fit, power.slope);
    }
}

GrowthFit growth_fit(const GrowthPoint *points, size_t count) {
    GrowthFit fit = {GROWTH_UNCLEAR, .fixed_ms = 0};
    if (count == 0)
        return fit;
    fit.anchor = points[count - 1];
    double least_ms = INFINITY, most_ms = 0;
    for (size_t i = 0; i < count; i++) {
        least_ms = fmin(least_ms, points[i].ms);
        most_ms = fmax(most_ms, points[i].ms);
    }
    /* The least time is fixed only if the times start level. Otherwise it has grown already. */
    if (count > 1 && points[1].ms < 1.25 * points[0].ms)
        fit.fixed_ms = least_ms;
    size_t fitted = count_fitted(points, count, fit.fixed_ms);
    if (fitted >= MIN_FITTED && fit.anchor.ms >= MIN_TIME_SPAN * points[count - fitted].ms)
        fit_curve(&fit, points + count - fitted, fitted);
    if (fit.kind != GROWTH_UNCLEAR)
        return fit;
    if (most_ms < QUICK_MS)
        fit.kind = GROWTH_TOO_QUICK;
    else if (most_ms < FIXED_FACTOR * least_ms && fit.anchor.n / CONSTANT_SPAN >= points[0].n)
        fit.kind = GROWTH_CONSTANT;
    return fit;
}

bool growth_fit_grows(const GrowthFit *fit) {
    return fit->kind >= GROWTH_ROOT;
}

double growth_time_at(const GrowthFit *fit, int64_t n) {
    double from = (double)fit->anchor.n, to = (double)n;
    double steps = fit->kind == GROWTH_EXPONENTIAL ? to - from : log(to / from);
    double ms = fit->fixed_ms + (fit->anchor.ms - fit->fixed_ms) * exp(fit->exponent * steps);
    return fmin(ms, GROWTH_MAX_ESTIMATE_MS);
}

double growth_size_at(const GrowthFit *fit, double ms) {
    double from = (double)fit->anchor.n;
    double factor = fmax(ms - fit->fixed_ms, GROWTH_NOISE_MS) / (fit->anchor.ms - fit->fixed_ms);
    double steps = log(factor) / fit->exponent;
    return fit->kind == GROWTH_EXPONENTIAL ? from + steps : from * exp(steps);
}
