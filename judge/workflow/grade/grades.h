/* The results of grading, whether judged on this machine or merged from shards. */
#pragma once

#include "result/result.h"
#include "workflow/grade/cross_findings.h"
#include "workflow/grade/hand_in.h"
#include "workflow/grade/schedule.h"
#include "workflow/grade/shard.h"

typedef struct GradedFile {
    Result *result;
    char *source;    /* of a solution that failed or disagrees, when sources are kept; else NULL */
    bool superseded; /* a better file of the same person counts for this problem and week */
    Disagreement *disagreement; /* from --cross-check, or NULL */
    HandIn hand_in;
    bool is_voter;     /* it was judged only for the sake of --cross-check, and is not shown */
    Failure *smallest; /* from --person, or NULL: see smallest.h */
    Verdict smallest_verdict;
} GradedFile;

typedef struct Grades {
    List people;
    List problems, titles; /* with the same indexes */
    GradedFile *graded;    /* in the plan's order */
    size_t graded_count;
    UngradedFile *ungraded;
    size_t ungraded_count;
    Schedule schedule;
    /* The problems of the assignment and the weeks, also those without files or cases: an array of
     * {"problem", "title", "has_cases"}. */
    json_t *assigned;
    List layouts;             /* those that were inferred */
    bool is_partial;          /* it has only changed files, so nothing is missing */
    bool is_feedback;         /* it is for one person */
    size_t resumed;           /* how many of those results an earlier run had kept */
    json_t *skipped;          /* an array: see skip_to_json */
    json_t *problem_errors;   /* an array of reasons why problems could not be prepared, or NULL */
    Status status;            /* from all that went wrong, apart from the verdicts */
    json_t *case_pool;        /* see compact_share_cases */
    GroupCheck *cross_checks; /* one for each of `problems`; NULL without --cross-check */

    Shard shard;
    size_t total;       /* the number graded by all shards together */
    Digest work_digest; /* equal for shards that belong together */
} Grades;

/* Of a person's files for one problem and week, leaves only the best one counting. */
void grades_mark_superseded(Grades *grades);
/* With `strict`, a failing solution that counts for its person is a failure. */
Status grades_status(const Grades *grades, bool strict);
void grades_free(Grades *grades);
