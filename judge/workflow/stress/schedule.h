/* Which input a search tries when. Edge inputs at small sizes come first. Then the size grows, and
 * small inputs stay frequent: they are quick, and most bugs show on them. Where the constraints
 * allow very large inputs, only a few are that large, and they come late. */
#pragma once

#include "problem/constraint.h"

/* Where inputs can be very large, the most that a usual one weighs (see node_weight). */
enum { USUAL_WEIGHT = 4000 };

typedef struct InputSchedule {
    int64_t seed;
    bool has_shapes; /* the constraints bound everything, so shape_make can work from them */
    int usual_size;  /* the greatest size of all but the few very large inputs */
} InputSchedule;

InputSchedule schedule_plan(const Signature *signature, const Constraints *constraints,
                            int64_t seed);
/* 1 to MAX_INPUT_SIZE. */
int schedule_size(const InputSchedule *schedule, int64_t index);
/* The index of the last very large input, or -1 when there are none. */
int64_t schedule_largest(const InputSchedule *schedule);
/* The shape of an edge input, or NULL for a random one. */
const char *schedule_shape(const InputSchedule *schedule, int64_t index);
/* Whether the input may break what the examples perhaps show only by chance. The first do not, so
 * that a failure is shown on an input that is surely legal if there is one. */
bool schedule_is_bold(int64_t index);
