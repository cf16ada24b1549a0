/* A user's progress on each problem, and the change from one result to the next. */
#pragma once

#include "history/history.h"

/* One user at one problem. Borrows from the summaries. */
typedef struct ProblemProgress {
    const AttemptSummary *latest;
    size_t attempts;
    bool solved;          /* accepted on every case */
    bool passed_examples; /* accepted on the examples, with nothing more run */
    bool has_score;
    double best_score;
    bool fails_now;                    /* it has failed since it last passed */
    size_t failures_first;             /* before it was solved */
    int64_t first_solved, last_solved; /* seconds since 1970 */
} ProblemProgress;

/* Why a problem is worth another try. */
typedef enum RetryReason {
    RETRY_NOT,
    RETRY_UNSOLVED,
    RETRY_REGRESSED, /* it was solved, and then failed */
    RETRY_HARD_WON,  /* it took several failures, a while ago, and has not been solved again */
} RetryReason;

RetryReason progress_retry_reason(const ProblemProgress *progress, int64_t now);

/* In order of first attempt. The caller frees the array. */
ProblemProgress *progress_of(const AttemptSummaries *summaries, size_t *count);

/* How one result differs from an earlier one. Only cases that both ran are compared. */
typedef struct ResultChange {
    List fixed, broken; /* "group/case" */
    bool same_cases;    /* by their fingerprint */
    bool any;           /* in verdict, score or a case */
} ResultChange;

#define AUTO_RESULT_CHANGE AUTO(result_change_free) ResultChange

ResultChange result_change_between(const Result *before, const Result *after);
void result_change_free(ResultChange *change);
