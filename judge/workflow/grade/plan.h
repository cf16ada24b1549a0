/* What there is to grade: each file found, with its person, problem and language. Making a plan
 * runs no code, and gives the same order on every machine. */
#pragma once

#include "identify/detection.h"
#include "workflow/grade/layout.h"
#include "workflow/grade/problem_set.h"

typedef struct Submission {
    const Tree *tree;
    const TreeFile *file;
    const Language *language; /* may be NULL when skipped, like `person` and `problem` */
    char *person;
    LayoutMatch match;     /* in file->relative */
    char *problem_in_path; /* what {problem} matched, which `detection` may borrow */
    bool owns_folder;      /* the files beside it are the same person's */
    Problem *problem;      /* the problem set's, or this submission's own when `from_readme` */
    bool from_readme;
    Digest digest;         /* of its bytes */
    Digest problem_digest; /* of its problem's name, title, fingerprint and scope: see prepare.h */
    SkipReason skip;
    bool examined; /* it was read, and `detection` says which problem it is for */
    Detection detection;
    json_t *error; /* the reason, when it is skipped because reading or opening failed; else NULL */
} Submission;

typedef struct GradePlan {
    Tree *trees;
    size_t tree_count;
    ProblemSet problem_set;
    Submission *submissions;
    size_t submission_count;
    List people;   /* the roster, then the others in order */
    List warnings; /* in the current locale */
    Status status; /* bad input when something could not be read */
} GradePlan;

/* Fails only when nothing can be graded; anything less is a skip or a warning. */
bool grade_plan_make(GradePlan *plan, const List *paths, const GradeConfig *config, Error *error);
void grade_plan_free(GradePlan *plan);
