/* What grading came to, whether on this machine or joined from shards. */
#pragma once

#include "report/report.h"

/* The K-th of N, from 1. {0} is the whole, not split. */
typedef struct Shard {
    size_t index, count;
} Shard;

typedef struct Graded {
    Result *result; /* shared with the gradebook's pool: see details.h */
    char *source;   /* of a solution that failed; else NULL */
} Graded;

typedef struct Grades {
    List people;
    List problems, titles; /* side by side */
    Graded *graded;        /* in the plan's order */
    size_t graded_count;
    json_t *skipped; /* see skip_to_json */
    List warnings;
    Status status; /* of all but the verdicts */
    json_t *pool;

    Shard shard;
    size_t total; /* the number graded by all shards together */
    Digest work;  /* equal for shards that belong together */
} Grades;

#define AUTO_GRADES AUTO(grades_free) Grades

bool shard_parse(const char *text, Shard *shard, Error *error);
/* Whether the shard grades the `position`-th solution of the plan. They are dealt out in turn, so
 * that each shard gets its part of a slow problem or language. */
bool shard_takes(Shard shard, size_t position);

/* A shard is written as JSON, with all that merge_shards needs. */
void grades_write(const Grades *grades, const Output *output, Format format);
/* With `strict`, a failing solution that counts for its person is a failure. */
Status grades_status(const Grades *grades, bool strict);
void grades_free(Grades *grades);
