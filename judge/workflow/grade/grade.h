/* Grading a group: paths → plan (plan.h) → judging → gradebook (grades.h). */
#pragma once

#include "workflow/grade/grades.h"
#include "workflow/grade/plan.h"

typedef struct GradeProgress {
    size_t done, total;
    size_t resumed;      /* of those done: taken from an earlier run */
    double remaining_ms; /* negative until it can be estimated */
} GradeProgress;

typedef struct Grading {
    int jobs;
    Shard shard;
    bool keep_sources;
    /* Called before the first solution and after each; calls never overlap. */
    void (*on_progress)(void *context, const GradeProgress *progress);
    void *context;
} Grading;

/* Fails only when an assigned problem cannot be prepared. Any other such problem turns its
 * submissions in the plan into skips. */
bool grade_run(GradePlan *plan, const Grading *grading, Grades *grades, Error *error);
