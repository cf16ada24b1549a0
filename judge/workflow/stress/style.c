#include "workflow/stress/style.h"

#include <math.h>
#include <sys/param.h>

enum { CHANGE_ATTEMPTS = 8, LEAST_GROWTH = 3 };

/* An entry that repeats is that much more likely. */
static const Spread SMALL_SPREADS[] = {SPREAD_FEW, SPREAD_FEW, SPREAD_GROWING};
static const Spread SPREADS[] = {SPREAD_FEW,   SPREAD_FEW,   SPREAD_GROWING, SPREAD_WHOLE,
                                 SPREAD_WHOLE, SPREAD_WHOLE, SPREAD_EDGES,   SPREAD_TOP};
static const int FEW[] = {2, 2, 3, 3, 4, 4, 6, 10};
static const int SKEWS[] = {0, 0, 0, 0, 30, 50, 80, 95};
static const Kinship KINSHIPS[] = {KINSHIP_NONE, KINSHIP_NONE, KINSHIP_TREE, KINSHIP_TREE,
                                   KINSHIP_WALK, KINSHIP_WALK, KINSHIP_STAR, KINSHIP_REPEATS};
static const int KIN_SHARES[] = {100, 100, 90, 70};
static const Order ORDERS[] = {ORDER_AS_MADE,  ORDER_AS_MADE, ORDER_SHUFFLED, ORDER_SHUFFLED,
                               ORDER_SHUFFLED, ORDER_SORTED,  ORDER_REVERSED};
static const double REAL_STEPS[] = {1, 1, 0.5, 0.1, 0.001};

Style style_pick(Random *random, int size) {
    Style style = {.size = size};
    bool bold = random_chance(random, 20 + 2 * size);
    style.spread = bold ? RANDOM_ROW(random, SPREADS) : RANDOM_ROW(random, SMALL_SPREADS);
    style.few = RANDOM_ROW(random, FEW);
    style.skew = RANDOM_ROW(random, SKEWS);
    style.skew_high = random_chance(random, 50);
    style.kinship = RANDOM_ROW(random, KINSHIPS);
    style.kin_share = RANDOM_ROW(random, KIN_SHARES);
    style.order = RANDOM_ROW(random, ORDERS);
    return style;
}

/* How far from its start an interval of this width is used. Small sizes grow by steps, because a
 * power of the width would stay at 1 for too long. */
static uint64_t reach(int size, uint64_t width) {
    double grown = fmax(pow((double)width, (double)size / MAX_SIZE), 1 + size / 4.0);
    return size >= MAX_SIZE || grown >= (double)width ? width : (uint64_t)grown;
}

int64_t style_length(const Style *style, Random *random, int64_t low, int64_t high) {
    if (high <= low)
        return low;
    int64_t longest = low + (int64_t)reach(style->size, (uint64_t)(high - low));
    if (random_chance(random, style->size == MAX_SIZE ? 70 : 25))
        return longest;
    return random_chance(random, 10) ? low : random_between(random, low, longest);
}

/* The part of the span within `distance` of `centre`, without overflow. */
static Span around(Span span, int64_t centre, uint64_t distance) {
    if ((uint64_t)centre - (uint64_t)span.low > distance)
        span.low = (int64_t)((uint64_t)centre - distance);
    if ((uint64_t)span.high - (uint64_t)centre > distance)
        span.high = (int64_t)((uint64_t)centre + distance);
    return span;
}

static Span window(const Style *style, Random *random, Span span) {
    int64_t edges[] = {span.low, span.high, span_plainest(span)};
    uint64_t width = (uint64_t)span.high - (uint64_t)span.low;
    switch (style->spread) {
    case SPREAD_FEW:
        return around(span, span_plainest(span), style->few - 1);
    case SPREAD_GROWING:
        return around(span, span_plainest(span), MAX(reach(style->size, width), LEAST_GROWTH));
    case SPREAD_EDGES:
        return around(span, RANDOM_ROW(random, edges), 1);
    case SPREAD_TOP:
        return around(span, span.high, style->few - 1);
    default:
        return span;
    }
}

static int64_t draw_integer(const Style *style, Random *random, Span span) {
    if (span.high <= span.low)
        return span.low;
    Span part = window(style, random, span);
    if (random_chance(random, style->skew))
        return style->skew_high ? part.high : part.low;
    return random_between(random, part.low, part.high);
}

/* Mostly a round number, which can tie with another. */
static double draw_real(const Style *style, Random *random, Span span) {
    double scale = 1 / RANDOM_ROW(random, REAL_STEPS);
    double low = floor(fmax(span.real_low * scale, -0x1p62));
    double high = ceil(fmin(span.real_high * scale, 0x1p62));
    double value;
    if (low >= high || (style->spread == SPREAD_WHOLE && random_chance(random, 50))) {
        double share = random_fraction(random);
        value = span.real_low * (1 - share) + span.real_high * share;
    } else {
        Span steps = {.low = (int64_t)low, .high = (int64_t)high};
        value = (double)draw_integer(style, random, steps) / scale;
    }
    return fmax(span.real_low, fmin(span.real_high, value));
}

json_t *style_cell(const Style *style, Random *random, const Field *field, Span span) {
    if (field->kind == CELL_REAL)
        return json_real(draw_real(style, random, span));
    int64_t value = draw_integer(style, random, span);
    return json_integer(field->kind == CELL_LETTER ? field->letters[value] : value);
}

void style_change_cell(const Style *style, Random *random, const Field *field, Span span,
                       json_t *cell) {
    Style even = *style;
    even.skew = 0;
    for (int attempt = 0; attempt < CHANGE_ATTEMPTS; attempt++) {
        AUTO_JSON *other = style_cell(&even, random, field, span);
        if (!json_equal(other, cell)) {
            node_copy_cell(cell, other);
            return;
        }
    }
}
