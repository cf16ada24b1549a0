/* How a time grows with a size, judged from measured points. This times nothing itself. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct GrowthPoint {
    int64_t n;
    double ms;
} GrowthPoint;

/* The classes from GROWTH_ROOT on grow, and can be extrapolated. */
typedef enum GrowthClass {
    GROWTH_UNCLEAR, /* the points are too few, or fit nothing */
    GROWTH_TOO_QUICK,
    GROWTH_CONSTANT,
    GROWTH_ROOT,
    GROWTH_LINEAR, /* or n log n: a cache's effect on a time is as large as the logarithm's */
    GROWTH_QUADRATIC,
    GROWTH_CUBIC,
    GROWTH_POWER, /* any other power of n */
    GROWTH_EXPONENTIAL,
} GrowthClass;

typedef struct GrowthFit {
    GrowthClass kind;
    double exponent;    /* the power of n; if exponential, the log of the factor for each 1 in n */
    double fixed_ms;    /* the part of every time that does not grow */
    GrowthPoint anchor; /* the last point, which the curve passes through */
} GrowthFit;

/* Below this, a time is mostly noise. */
#define GROWTH_NOISE_MS 0.1
/* No estimate is greater. It is some 30,000 years. */
#define GROWTH_MAX_ESTIMATE_MS 1e15

/* The points are in ascending order of n, which is at least 1, and each n occurs once. */
GrowthFit growth_fit(const GrowthPoint *points, size_t count);
bool growth_fit_grows(const GrowthFit *fit);
/* These two need a fit that grows. The second gives the n at which the time reaches `ms`. */
double growth_time_at(const GrowthFit *fit, int64_t n);
double growth_size_at(const GrowthFit *fit, double ms);
