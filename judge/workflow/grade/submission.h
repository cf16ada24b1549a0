/* One file of a grading, with all that is worked out about it before it is judged. */
#pragma once

#include "identify/detection.h"
#include "workflow/grade/hand_in.h"
#include "workflow/grade/layout.h"
#include "workflow/grade/problem_label.h"
#include "workflow/grade/walk.h"

/* Why a file that is somebody's solution cannot be compiled here. */
typedef enum Unjudgeable {
    UNJUDGEABLE_NOT,
    UNJUDGEABLE_SQL,
    UNJUDGEABLE_LANGUAGE,
    UNJUDGEABLE_EXTENSION, /* mistyped, as in kim,py */
} Unjudgeable;

typedef struct Submission {
    const Tree *tree;
    const TreeFile *file;
    const Language *language; /* may be NULL when skipped, like `person` and `problem` */
    char *person;
    LayoutMatch match;     /* in file->relative */
    char *problem_in_path; /* what {problem} matched, which `detection` may borrow */
    Detection detection;
    Problem *problem;   /* the problem set's, or this submission's own when `from_readme` */
    ProblemLabel label; /* of an ungraded file's problem, unless `detection` has an entry */
    char *column;       /* its problem's name in the gradebook; NULL when it has none there */
    HandIn hand_in;
    json_t *error; /* the reason, when it is skipped because reading or opening failed; else NULL */
    SkipReason skip;
    Unjudgeable unjudgeable;
    Digest digest;         /* of its bytes */
    Digest problem_digest; /* of its problem's name, title, fingerprint and scope: see prepare.h */

    bool owns_folder; /* the files beside it are the same person's */
    bool examined;    /* it was read, and `detection` says which problem it is for */
    bool from_readme;
    bool is_ungraded; /* it is skipped, but counts as handed in */
    /* --week, --person or --changed leaves it out. It is judged only if `is_voter`, for the sake of
     * --cross-check, and is never shown. */
    bool is_left_out, is_voter;
} Submission;

Submission submission_of(const Tree *tree, const TreeFile *file);
/* Whether it may be somebody's solution, in any language. */
bool submission_is_solution(const Submission *submission);
/* Whether it is to be judged. */
bool submission_is_judged(const Submission *submission);
/* Whether it counts in this report as handed in, judged or not. */
bool submission_is_hand_in(const Submission *submission);
/* Takes the person from the path. An empty match leaves the file with none. */
void submission_set_match(Submission *submission, LayoutMatch match);
/* For a person whom the path does not name, and whose folder the file lies in. */
void submission_give_to_owner(Submission *submission, const char *person);

/* The caller frees each of these. */

/* Absolute, with its folders resolved. */
NEVER_NULL char *submission_full_path(const Submission *submission);
NEVER_NULL char *submission_path_without_person(const Submission *submission);
/* As much of the path as may name the problem. A person's name could pass for a title or an id, and
 * so could a folder's date. */
NEVER_NULL char *submission_clue_path(const Submission *submission, const Catalog *catalog);

void submission_free(Submission *submission);
