/* Who takes part in one problem's cross-check, who of them votes, and on which problem. */
#pragma once

#include "workflow/grade/grades.h"
#include "workflow/grade/plan.h"

/* A file that passes the examples. */
typedef struct Entrant {
    const Submission *submission;
    GradedFile *graded;
    Source source;
    Program *program; /* NULL when it is left out */
    CrossRole role;
} Entrant;

typedef struct Entrants {
    /* The organiser's problem, or that of the README which most people have. Borrowed. */
    Problem *problem;
    Entrant *items; /* in the order of the paths */
    size_t count;
} Entrants;

/* For a whole grading, not a shard. Sets the check's state and members. Only for CROSS_CHECKED are
 * the programs ready. */
void entrants_gather(Entrants *entrants, const GradePlan *plan, Grades *grades, int jobs,
                     GroupCheck *check);
void entrants_free(Entrants *entrants);
