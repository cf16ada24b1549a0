/* Making problem folders from saved pages, BaekjoonHub READMEs and pasted example tables. */
#pragma once

#include "import/draft.h"

typedef enum ImportOutcome {
    IMPORT_NEW,
    IMPORT_UPDATED,
    IMPORT_UNCHANGED,
    IMPORT_KEPT, /* the user's edits were left as they are */
    IMPORT_SKIPPED,
    IMPORT_FAILED,
    IMPORT_OUTCOME_COUNT,
} ImportOutcome;

typedef enum ImportSkip {
    IMPORT_SKIP_SQL,
    IMPORT_SKIP_STANDARD_INPUT,
    IMPORT_SKIP_NO_EXAMPLES,
    IMPORT_SKIP_OTHER_SITE,
    IMPORT_SKIP_CALLBACK,
    IMPORT_SKIP_COUNT,
} ImportSkip;

/* What became of one problem, however many pages showed it. */
typedef struct ImportedProblem {
    ImportOutcome outcome;
    const char *path;       /* of its page; NULL for the one from ImportRequest.input */
    const char *id, *title; /* each may be NULL */
    ImportSkip skip;        /* for IMPORT_SKIPPED */
    const Error *error;     /* for IMPORT_FAILED */
    const Error *way_out;   /* for IMPORT_SKIP_NO_EXAMPLES */
    bool error_has_path;    /* the error's message already says which file is meant */
    /* The rest is for the other outcomes. */
    const char *folder;
    const ProblemDraft *draft;
    bool types_are_stored; /* the draft's types are those of an earlier import */
} ImportedProblem;

typedef struct ImportRequest {
    const List *paths; /* files and folders; "-" stands for `input` */
    int input;         /* a descriptor to read one page from */
    const char *into;  /* the folder of problems to write to */
    /* For a single problem; each may be NULL. */
    const char *signature, *id, *title;
    /* Called as each problem is done. What it is given lasts only for the call. */
    void (*on_problem)(void *context, const ImportedProblem *problem);
    void *context;
} ImportRequest;

typedef struct ImportSummary {
    size_t outcomes[IMPORT_OUTCOME_COUNT];
    size_t skips[IMPORT_SKIP_COUNT];
    size_t inferred;    /* the problems that were written with inferred types */
    size_t partly_read; /* those that were written with `unread` sentences */
    /* The problem's folder when only one has a folder, the request's `into` when several do, and
     * otherwise NULL. */
    char *folder;
    Status status; /* the highest among the problems that failed */
} ImportSummary;

#define AUTO_IMPORT_SUMMARY AUTO(import_summary_free) ImportSummary

/* Fills a zeroed summary. A problem that fails does not stop the others, so this is false only when
 * the request itself is invalid. */
bool import_run(const ImportRequest *request, ImportSummary *summary, Error *error);
void import_summary_free(ImportSummary *summary);

/* The sentences of a problem with a draft that were not understood: an array, or NULL. */
static inline json_t *import_unread(const ImportedProblem *problem) {
    return json_object_get(problem->draft->constraints, "unread");
}

static inline bool import_wrote_files(const ImportedProblem *problem) {
    return problem->outcome == IMPORT_NEW || problem->outcome == IMPORT_UPDATED;
}
