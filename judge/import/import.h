/* Making problem folders from pages: all of `judge import` but its words. */
#pragma once

#include "import/draft.h"

typedef struct ImportRequest {
    const List *paths; /* files and folders; "-" is standard input */
    const char *into;
    /* For a single problem; each may be NULL. */
    const char *signature, *id, *title;
} ImportRequest;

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
    SKIP_SQL,
    SKIP_STANDARD_INPUT,
    SKIP_NO_EXAMPLES,
    SKIP_OTHER_SITE,
    SKIP_COUNT,
} ImportSkip;

/* What became of one problem, however many pages showed it. It lasts for the call that gets it. */
typedef struct Imported {
    ImportOutcome outcome;
    const char *path;
    const char *id, *title; /* each may be NULL */
    ImportSkip skip;        /* for IMPORT_SKIPPED */
    const Error *error;     /* for IMPORT_FAILED */
    const char *folder;     /* NULL for those two, as is the draft */
    const Draft *draft;
} Imported;

typedef void (*ImportReport)(void *context, const Imported *imported);

/* Reports each problem in turn. False only when the request as a whole cannot be met. */
bool import_run(const ImportRequest *request, ImportReport report, void *context, Error *error);
