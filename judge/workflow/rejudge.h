/* `judge history --rejudge`: judging recorded attempts again, on the cases that their problems have
 * today. */
#pragma once

#include "workflow/attempts.h"

typedef struct RejudgeRequest {
    const FoundAttempts *attempts; /* a problem in their query says where theirs is now */
    int jobs;
    CaseMaking making;
    Limits limits;            /* overrides */
    ResultToJson stored_form; /* see history.h */
    /* Gets each attempt once its new judgement is on the disk. An attempt keeps its old result, and
     * is an error, when its problem or toolchain has gone or the judge failed. */
    AttemptVisitor visitor;
    /* Optional. Told once of each kept case that is left out. */
    void (*on_warning)(const char *text);
} RejudgeRequest;

typedef struct RejudgeTotals {
    size_t rejudged, changed;
    Status status; /* of the new verdicts */
} RejudgeTotals;

RejudgeTotals rejudge_attempts(const RejudgeRequest *request);
