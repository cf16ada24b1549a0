#include "workflow/stress/growth_curve.h"

#include <math.h>
#include <string.h>

enum {
    WIDE_GAP = 8,  /* the ratio of two times between which another is worth measuring */
    ENOUGH_MS = 40 /* after a time this long, a size nearer to the cut-off adds little */
};

void curve_add(GrowthCurve *curve, GrowthPoint point) {
    size_t at = 0;
    while (at < curve->count && curve->points[at].n < point.n)
        at++;
    GrowthPoint *place = &curve->points[at];
    if (at < curve->count && place->n == point.n) {
        place->ms = fmin(place->ms, point.ms);
    } else if (curve->count < MAX_GROWTH_POINTS) {
        memmove(place + 1, place, (curve->count++ - at) * sizeof *place);
        *place = point;
    }
    if (point.n >= curve->cut_off.n)
        curve->cut_off = (GrowthPoint){0};
}

void curve_cut_off(GrowthCurve *curve, GrowthPoint point) {
    if (curve->cut_off.n == 0 || point.n <= curve->cut_off.n)
        curve->cut_off = point;
}

GrowthPoint curve_last(const GrowthCurve *curve) {
    return curve->count > 0 ? curve->points[curve->count - 1] : (GrowthPoint){0};
}

/* Their geometric mean, or 0 when no integer lies between them. */
static int64_t size_between(int64_t low, int64_t high) {
    double mean = round(sqrt((double)low) * sqrt((double)high));
    int64_t n = mean < (double)high ? (int64_t)mean : high - 1;
    n = n > low ? n : low + 1;
    return n < high ? n : 0;
}

int64_t curve_gap(const GrowthCurve *curve) {
    GrowthPoint last = curve_last(curve);
    if (last.n > 0 && curve->cut_off.n > last.n + 1 && last.ms < ENOUGH_MS)
        return size_between(last.n, curve->cut_off.n);
    int64_t best = 0;
    double widest = WIDE_GAP;
    for (size_t i = 1; i < curve->count; i++) {
        GrowthPoint low = curve->points[i - 1], high = curve->points[i];
        double ratio = high.ms / fmax(low.ms, GROWTH_NOISE_MS);
        if (ratio > widest && high.n > low.n + 1) {
            widest = ratio;
            best = size_between(low.n, high.n);
        }
    }
    return best;
}

/* The size that follows one of 1, 2, 5, 10, 20 and so on. */
static int64_t next_round_size(int64_t size) {
    int64_t digit = size;
    while (digit >= 10)
        digit /= 10;
    return digit == 2 ? size / 2 * 5 : size * 2;
}

int64_t growth_size_after(int64_t n, int64_t bound) {
    int64_t size = 1;
    while (size <= n && size < INT64_MAX / 3)
        size = next_round_size(size);
    return size > n && size < bound - bound / 4 ? size : bound;
}

int64_t growth_size_before(int64_t n) {
    int64_t before = 0;
    for (int64_t size = 1; size < n && size < INT64_MAX / 3; size = next_round_size(size))
        before = size;
    return before;
}
