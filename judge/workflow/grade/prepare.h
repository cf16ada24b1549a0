/* Turns a plan into the list of files to judge, and fills in the gradebook's people, problems and
 * skips. Every shard does this for the whole plan, so that they agree on it. */
#pragma once

#include "workflow/grade/grades.h"
#include "workflow/grade/plan.h"

typedef struct GradeTask {
    const Submission *submission;
    Digest problem; /* of the problem's name, title, fingerprint and scope */
} GradeTask;

/* Prepares each problem once. Gives grades->total tasks for the caller to free, or NULL. */
GradeTask *prepare_tasks(GradePlan *plan, Grades *grades, Error *error);
