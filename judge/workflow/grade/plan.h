/* What there is to grade: each file found, with its person, problem, language and week. Making a
 * plan runs no solution, and gives the same order on every machine. The steps are in planning.h. */
#pragma once

#include "workflow/grade/problem_set.h"
#include "workflow/grade/submission.h"

typedef struct GradePlan {
    int jobs;
    Tree *trees;
    size_t tree_count;
    GitReader *git;
    ProblemSet problem_set;
    Submission *submissions;
    size_t submission_count;
    List layouts;      /* those that were inferred; empty when none had to be */
    List people;       /* the roster, then the others in order */
    bool is_partial;   /* it holds only changed files, so nothing can be called missing */
    char *only_person; /* the usual spelling of --person, or NULL */
    bool is_one_week;
    List notes, warnings; /* in the current locale */
    Status status;        /* bad input when something could not be read */
} GradePlan;

void grade_plan_free(GradePlan *plan);
