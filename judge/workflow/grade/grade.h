/* Grading a group. The steps, in order: planning.h, prepare.h, workers.h, grades.h, and on request
 * cross_check.h and smallest.h. */
#pragma once

#include "workflow/grade/cross_check.h"
#include "workflow/grade/workers.h"

typedef enum GradeMode {
    GRADE_JUDGE,
    GRADE_DRY_RUN, /* stops at the plan */
    GRADE_MERGE,   /* joins what shards wrote; of the options below, only `strict` applies */
} GradeMode;

typedef struct GradeRequest {
    GradeMode mode;
    const List *paths; /* folders and solutions; for GRADE_MERGE, the shards' files or "-" */
    const GradeConfig *config;
    WorkOptions work;
    CaseMaking making;
    const CrossOptions *cross_check; /* NULL for none; never with a shard */
    bool strict;            /* a failing solution that counts for its person fails the run */
    bool accept_no_sandbox; /* judge even where the system lacks Landlock or seccomp */
    /* Optional, and called with work.context: a doubt about the plan, before anything is judged.
     * The text is in the current locale. */
    void (*on_warning)(void *context, const char *text);
    /* The same for what the plan has worked out by itself, such as the layout. */
    void (*on_note)(void *context, const char *text);
} GradeRequest;

/* {0} is an empty one. */
typedef struct GradeOutcome {
    GradePlan plan; /* empty for GRADE_MERGE */
    Grades grades;  /* empty for GRADE_DRY_RUN */
    Status status;
} GradeOutcome;

#define AUTO_GRADE_OUTCOME AUTO(grade_outcome_free) GradeOutcome

/* Fails only when there can be no gradebook. A file, PATH or unassigned problem that cannot be used
 * is left out, and raises the outcome's status. */
bool grade_run(const GradeRequest *request, GradeOutcome *outcome, Error *error);
void grade_outcome_free(GradeOutcome *outcome);
