/* What attempts add up to. */
#pragma once

#include "history/history.h"

/* One user at one problem. Borrows from the summaries. */
typedef struct Progress {
    const Summary *latest;
    size_t attempts;
    bool solved;          /* accepted on every case */
    bool passed_examples; /* accepted on the examples, with nothing more run */
    bool has_score;
    double best_score;
} Progress;

/* In order of first attempt. The caller frees the array. */
Progress *progress_of(const Summaries *summaries, size_t *count);

/* How one result differs from an earlier one. Only cases that both ran are compared. */
typedef struct Change {
    List fixed, broken; /* "group/case" */
    bool same_cases;    /* by their fingerprint */
    bool any;           /* in verdict, score or a case */
} Change;

#define AUTO_CHANGE AUTO(change_free) Change

Change change_between(const Result *before, const Result *after);
void change_free(Change *change);
