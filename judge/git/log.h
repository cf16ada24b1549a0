/* The commits that lead to HEAD, and what each changed. */
#pragma once

#include "base/json.h"
#include "git/raw.h"
#include "git/renames.h"
#include "git/revision.h"

#include <stdint.h>

typedef struct LoggedCommit {
    const char *id;
    int64_t date; /* the author's */
    char *author, *email;
    size_t *parents; /* as places in the log */
    size_t parent_count;
    bool is_boundary; /* a shallow clone lacks its parents, so it seems to add every file */
    /* A merge lists only the files that differ from every parent's. */
    FileChange *changes;
    size_t change_count;
} LoggedCommit;

typedef struct CommitLog {
    LoggedCommit *commits; /* each after its parents, so HEAD is the last */
    size_t count;
    json_t *places;  /* from a commit's id to its place in `commits` */
    Buffer *outputs; /* what the commits point into */
    size_t output_count;
} CommitLog;

/* `log` starts zeroed, and is freed even after a failure. */
bool git_log_read(const GitSession *session, const CommitId *head, CommitLog *log, Error *error);
/* Its first step: fills a zeroed log from what `git log` printed, which must outlast the log. */
void git_log_parse(RawCursor cursor, CommitLog *log);
/* Its second step: replaces the changes of the commits that git listed again, with renames. */
void git_log_parse_renames(RawCursor cursor, RenameSearch search, CommitLog *log);
void git_log_free(CommitLog *log);
