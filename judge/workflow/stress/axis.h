/* Axes that grow and shrink together: the letters of equal-length words, the rows and columns of a
 * square matrix, parallel arrays, and the int parameters that count them. */
#pragma once

#include "workflow/stress/space.h"

typedef struct Axis {
    size_t parameter;
    int level;
} Axis;

/* The length that all of the axis's arrays have; -1 when they differ or there is none. */
int64_t axis_length(const json_t *draft, Axis axis);
/* Steps through a space's axes: for (Axis axis = AXIS_START; axis_next(space, &axis);) */
bool axis_next(const Space *space, Axis *axis);
#define AXIS_START ((Axis){0, -1})
bool axis_is_letters(const Space *space, Axis axis);

/* What moves with an axis. A validator may tie lengths that the constraints do not. */
typedef enum Company {
    COMPANY_TIED,   /* what the constraints tie to it */
    COMPANY_SQUARE, /* also its parameter's other axis, if as long */
    COMPANY_ALIKE,  /* also every axis of its kind that is as long, and ints of that value */
    COMPANY_COUNT,
} Company;

typedef struct Bundle {
    Axis axes[MAX_PARAMETERS * MAX_AXES];
    size_t count;
    uint32_t counters; /* a bit for each int parameter that follows the length */
} Bundle;

Bundle bundle_of(const Space *space, const json_t *draft, Axis axis, Company company);
/* Removes the same positions from every axis. */
void bundle_remove(const Bundle *bundle, json_t *draft, size_t start, size_t count);
/* Removes one end of every axis: the last for each bit set in `ends`, otherwise the first. */
void bundle_crop(const Bundle *bundle, json_t *draft, unsigned ends);
/* Inserts a copy of position `from` before position `to`, on every axis. */
void bundle_repeat(const Bundle *bundle, json_t *draft, size_t from, size_t to);
