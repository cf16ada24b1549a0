/* The times of one shape of input, and which size to time next. This times nothing itself. */
#pragma once

#include "workflow/stress/growth_fit.h"

enum { MAX_GROWTH_POINTS = 96 };

typedef struct GrowthCurve {
    GrowthPoint points[MAX_GROWTH_POINTS]; /* in ascending order of n */
    size_t count;
    GrowthPoint cut_off; /* the least n whose run was stopped, and when; n is 0 if none was */
} GrowthCurve;

/* Of two times for one n, the lesser is kept. */
void curve_add(GrowthCurve *curve, GrowthPoint point);
void curve_cut_off(GrowthCurve *curve, GrowthPoint point);
/* The point with the greatest n; zeroes for an empty curve. */
GrowthPoint curve_last(const GrowthCurve *curve);
/* The n that would help a fit most, or 0: one between two sizes whose times lie far apart. */
int64_t curve_gap(const GrowthCurve *curve);

/* The next of 1, 2, 5, 10, 20 and so on, or `bound` where that comes first or soon after. */
int64_t growth_size_after(int64_t n, int64_t bound);
/* The previous one, or 0. */
int64_t growth_size_before(int64_t n);
