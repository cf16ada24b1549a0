/* Turns comparisons into bounds. A comparison of two referents becomes a bound of one of them, so
 * that no bounds name each other in a circle, and the numbers at the ends of a chain reach all that
 * lies between. */
#pragma once

#include "import/rules/reading.h"

enum { MAX_BOUNDED = 96, MAX_NAMED_ENDS = 3, MAX_COLUMNS = 8, SIDE_LOW = 0, SIDE_HIGH = 1 };

/* What is known of one number or length. Each pair is by side. */
typedef struct Bounded {
    long double numbers[2]; /* infinite where there is none */
    Amount named[2][MAX_NAMED_ENDS];
    size_t named_counts[2];
    Referent referent;
    bool stated[2]; /* a sentence gives the number, and not a chain through others */
    bool exact;     /* the first named end is both ends */
    bool shared;    /* a length that all rows have: a size */
} Bounded;

typedef struct Bounds {
    Reading *reading;
    Bounded items[MAX_BOUNDED];
    size_t count;
    size_t columns[MAX_PARAMETERS]; /* how many; 0 unless a fact tells them apart */
    uint32_t needs[MAX_PARAMETERS]; /* the parameters that each one's own bounds name */
    json_t *require;
} Bounds;

/* From the facts that were not dropped, whose `expressed` it sets. */
Bounds *bounds_make(Reading *reading);
void bounds_free(Bounds *bounds);
/* A bit for each parameter of ints whose bounds reach beyond an int. */
uint32_t bounds_exceeding_int(const Bounds *bounds);
/* NULL when nothing is known of it. */
Bounded *bounds_find(Bounds *bounds, Referent referent);
/* Whether the fact is about the referent, or about all the columns of which that is one. */
bool bounds_fact_applies(const Fact *fact, Referent referent);
