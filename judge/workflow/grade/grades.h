/* The results of grading, whether judged on this machine or merged from shards. */
#pragma once

#include "result/result.h"
#include "workflow/grade/cross_findings.h"
#include "workflow/grade/shard.h"

typedef struct GradedFile {
    Result *result;
    char *source;    /* of a solution that failed or disagrees, when sources are kept; else NULL */
    bool superseded; /* a better file of the same person counts for this problem */
    Disagreement *disagreement; /* from --cross-check, or NULL */
} GradedFile;

typedef struct Grades {
    List people;
    List problems, titles; /* with the same indexes */
    GradedFile *graded;    /* in the plan's order */
    size_t graded_count;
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

/* Of a person's files for one problem, leaves only the best one counting. */
void grades_mark_superseded(Grades *grades);
/* A new object: for each person with any, the problems that they did not hand in. */
json_t *grades_not_submitted(const Grades *grades);
/* With `strict`, a failing solution that counts for its person is a failure. */
Status grades_status(const Grades *grades, bool strict);
void grades_free(Grades *grades);
