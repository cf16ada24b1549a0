/* `judge submit`: a run that is recorded in the history. */
#pragma once

#include "history/history.h"
#include "workflow/run.h"

typedef struct SubmitRequest {
    RunRequest run;
    const char *user;         /* NULL for the login name */
    const char *database;     /* NULL for the user's own history */
    ResultToJson stored_form; /* see history.h */
    ExamSlot answers;         /* the problem of an exam that the attempt is linked to, if any */
} SubmitRequest;

/* {0} is an empty one. */
typedef struct SubmitOutcome {
    Attempt attempt;  /* has no judgement if nothing was run, and no id unless it is on the disk */
    Attempt previous; /* the same user's last at this problem; has no judgement if there is none */
} SubmitOutcome;

#define AUTO_SUBMIT_OUTCOME AUTO(submit_outcome_free) SubmitOutcome

/* False unless the attempt was recorded. Even then it may have been judged. */
bool submit_solution(const SubmitRequest *request, SubmitOutcome *outcome, Error *error);
void submit_outcome_free(SubmitOutcome *outcome);
