/* From a plan to the list of work, and to all of a gradebook that is known before judging. Every
 * shard does this for the whole plan, so that they agree on it. */
#pragma once

#include "workflow/grade/grades.h"
#include "workflow/grade/plan.h"

typedef struct Task {
    const Submission *submission;
    Digest problem; /* its name, title and fingerprint */
} Task;

/* Prepares each problem once. Gives grades->total tasks for the caller to free, or NULL. */
Task *prepare_tasks(GradePlan *plan, Grades *grades, Error *error);
