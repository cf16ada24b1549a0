/* Judging recorded attempts again, on the cases that their problems have today. */
#pragma once

#include "history/history.h"

typedef struct Rejudging {
    int jobs;
    Limits limits;      /* overrides */
    const char *folder; /* where the attempts' problem is now; may be NULL */
    Problem **prepared; /* so that a problem is loaded once */
    size_t prepared_count;
} Rejudging;

#define AUTO_REJUDGING AUTO(rejudging_free) Rejudging

/* Adds a judgement to the attempt, in memory. False, with the reason, when its problem or its
 * toolchain has gone, `folder` holds another problem or the judge failed: the old result then still
 * stands. */
bool rejudge_attempt(Rejudging *rejudging, Attempt *attempt, Error *error);
void rejudging_free(Rejudging *rejudging);
