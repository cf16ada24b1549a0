/* Recorded attempts, in one SQLite file that many processes may share. They are only ever added.
 * No call leaves a lock held, so a slow reader of the output never holds up a submit. */
#pragma once

#include "result/serialize.h"

#include <stdint.h>

typedef struct History History;

#define AUTO_HISTORY AUTO(history_release) History

typedef enum HistoryMode {
    HISTORY_EXISTING,  /* a missing file is an empty history, and stays missing */
    HISTORY_UNCHECKED, /* the same for a quick read, without checking the whole file first */
    HISTORY_CREATE,
} HistoryMode;

/* A NULL `path` is the user's own history. A file that is damaged, newer or another program's is
 * bad input, and is not changed. NULL on failure. */
History *history_open(const char *path, HistoryMode mode, Error *error);
void history_release(History **history);

typedef struct Judgement {
    int64_t time; /* seconds since 1970 */
    Result *result;
} Judgement;

/* A problem of a mock exam. {0} is none. */
typedef struct ExamSlot {
    int64_t exam, position;
} ExamSlot;

typedef struct Attempt {
    int64_t id;
    char *user;
    char *folder;     /* the problem's, resolved; NULL when it came from a README */
    char *readme;     /* that README's text, or NULL */
    Buffer source;    /* as saved */
    ExamSlot answers; /* for a new attempt; it is not loaded again */
    /* The submit, then each rejudging. The last one counts. */
    Judgement *judgements;
    size_t judgement_count;
} Attempt;

#define AUTO_ATTEMPT AUTO(attempt_free) Attempt

/* Takes over `result`, as judged just now. */
void attempt_add_result(Attempt *attempt, Result *result);
const Result *attempt_result(const Attempt *attempt);
/* The result that counted before the last rejudging, which there must have been. */
const Result *attempt_result_before(const Attempt *attempt);
void attempt_free(Attempt *attempt);

/* Each returns true only once the rows are on the disk; otherwise nothing was added.
 * `to_json` gives the stored form, which users query, so it has the sentences of `judge run`. */
/* Records an attempt that has one judgement, and sets its id. */
bool history_add_attempt(History *history, Attempt *attempt, ResultToJson to_json, Error *error);
/* Records the last judgement of an attempt from history_load. */
bool history_add_judgement(History *history, Attempt *attempt, ResultToJson to_json, Error *error);

bool history_load(History *history, int64_t id, Attempt *attempt, Error *error);

/* An attempt and the judgement that counts, without source or cases. */
typedef struct AttemptSummary {
    int64_t id;
    int64_t time;
    char *user, *problem, *title, *language;
    char *folder; /* as in Attempt */
    Verdict verdict;
    Scope scope;
    bool has_score;
    double score;
    size_t passed, total;
    bool rejudged;
} AttemptSummary;

typedef struct AttemptSummaries {
    AttemptSummary *items; /* oldest first */
    size_t count;
} AttemptSummaries;

#define AUTO_ATTEMPT_SUMMARIES AUTO(attempt_summaries_free) AttemptSummaries

/* A field that is NULL lets every attempt through. */
typedef struct HistoryFilter {
    const char *user;
    const char *language;
} HistoryFilter;

bool history_list(History *history, HistoryFilter filter, AttemptSummaries *summaries,
                  Error *error);
void attempt_summary_free(AttemptSummary *summary);
void attempt_summaries_free(AttemptSummaries *summaries);
