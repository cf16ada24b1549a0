/* The biases of one input. Uniform values almost never collide, touch a bound or differ in a single
 * place, and that is where bugs are. So each input leans hard one way, and the next another. */
#pragma once

#include "workflow/stress/random.h"
#include "workflow/stress/space.h"

enum { MAX_SIZE = 100 };

typedef enum Spread {
    SPREAD_FEW,     /* the few plainest values */
    SPREAD_GROWING, /* as many as the size calls for */
    SPREAD_WHOLE,
    SPREAD_EDGES, /* the bounds, zero, and what lies next to them */
    SPREAD_TOP,   /* the few greatest values */
} Spread;

/* What a new line is made from. */
typedef enum Kinship {
    KINSHIP_NONE,
    KINSHIP_TREE,    /* any earlier line, with one cell changed */
    KINSHIP_WALK,    /* the latest line, with one cell changed */
    KINSHIP_STAR,    /* the first line, with one cell changed */
    KINSHIP_REPEATS, /* any earlier line, as it is */
} Kinship;

typedef enum Order { ORDER_AS_MADE, ORDER_SHUFFLED, ORDER_SORTED, ORDER_REVERSED } Order;

typedef struct Style {
    int size; /* 1 to MAX_SIZE */
    Spread spread;
    int few;
    int skew;       /* the percentage of cells that take one end of the spread */
    bool skew_high; /* which end */
    Kinship kinship;
    int kin_share; /* the percentage of lines that follow the kinship */
    Order order;
} Style;

Style style_pick(Random *random, int size);
/* From `low` at size 1 up to `high` at MAX_SIZE, geometrically. */
int64_t style_length(const Style *style, Random *random, int64_t low, int64_t high);
json_t *style_cell(const Style *style, Random *random, const Field *field, Span span);
/* Gives a cell another value, if the span has one that the style reaches. */
void style_change_cell(const Style *style, Random *random, const Field *field, Span span,
                       json_t *cell);
