/* What has changed since an earlier run or compare. */
#pragma once

#include "result/result.h"

typedef struct Baseline {
    Result **results;
    size_t count;
} Baseline;

#define AUTO_BASELINE AUTO(baseline_free) Baseline

/* Reads the JSON of run or compare, and keeps the results for `problem`. Having none is bad input.
 */
bool baseline_read(Baseline *baseline, const char *path, const char *problem, Error *error);
void baseline_free(Baseline *baseline);

/* {0} is an empty one. */
typedef struct Changes {
    List lines;   /* for people */
    json_t *json; /* {"regressions", "slowdowns", "fixes"}, each an array */
    size_t regressions;
} Changes;

#define AUTO_CHANGES AUTO(changes_free) Changes

/* A regression is a case that passed and now fails, or a failing solution that the baseline does
 * not know as failing. A solution is matched by its path; failing that by its file's name, or to
 * the baseline's only result. */
Changes baseline_compare(const Baseline *baseline, Result *const *results, size_t count);
void changes_free(Changes *changes);
