/* `judge history`: finding recorded attempts. */
#pragma once

#include "history/history.h"
#include "lang/language.h"

/* A field that is NULL or 0 lets every attempt through. */
typedef struct AttemptQuery {
    const char *database; /* NULL for the user's own history */
    int64_t id;
    const char *user;
    const char *problem; /* as for -p, or the recorded name or title of one that has gone */
    const Language *language;
    const Verdict *verdict;
} AttemptQuery;

/* {0} is an empty one. */
typedef struct FoundAttempts {
    AttemptQuery query;
    History *history;
    Problem *problem;           /* the query's, if it still exists */
    AttemptSummaries summaries; /* of any id and verdict, since progress counts them all */
} FoundAttempts;

#define AUTO_FOUND_ATTEMPTS AUTO(found_attempts_free) FoundAttempts

bool attempts_find(const AttemptQuery *query, FoundAttempts *found, Error *error);
void found_attempts_free(FoundAttempts *found);

typedef struct AttemptVisitor {
    void (*on_attempt)(void *context, Attempt *attempt);
    void (*on_error)(void *context, int64_t id, Error *error); /* the other attempts go on */
    void *context;
} AttemptVisitor;

/* Loads the query's attempts one at a time, because a history may be larger than memory. */
void attempts_visit(const FoundAttempts *found, const AttemptVisitor *visitor);
