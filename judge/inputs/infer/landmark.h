/* A landmark is a number in an input that a bound can name: an integer parameter, a length or a
 * size. A missing bound is often one of them, or else a number in an unread sentence. */
#pragma once

#include "inputs/infer/draft.h"

typedef struct Landmark {
    char text[80]; /* as a bound writes it */
    size_t parameter;
    Site site;       /* whose node_amount it is */
    bool is_bounded; /* the constraints give it bounds already */
} Landmark;

typedef struct Landmarks {
    Landmark items[2 * MAX_PARAMETERS];
    size_t count;
} Landmarks;

void landmarks_list(const Draft *draft, Landmarks *landmarks);
/* Its value in one example. */
int64_t landmark_value(const Draft *draft, const Landmark *landmark, size_t example);
/* A new bound: the landmark plus `offset`. */
json_t *landmark_bound(const Landmark *landmark, int offset);

/* Whether an end is missing, or as far as an int or a long goes, which is how a statement's "at
 * least 1" is written. */
bool interval_lacks_low(const Interval *interval);
bool interval_lacks_high(const Interval *interval);
/* Narrows `guess`, which holds `seen`, so that it passes no number of an unread sentence about the
 * parameter. A cautious draft then keeps to `seen`. */
Span narrow_by_unread(const Draft *draft, size_t parameter, Span seen, Span guess);
