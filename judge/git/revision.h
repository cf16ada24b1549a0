/* Finds commits by name. */
#pragma once

#include "git/session.h"

/* SHA-1 or SHA-256, in hexadecimal; "" for none. */
typedef struct CommitId {
    char hex[65];
} CommitId;

/* The id that is the first line of `output`, or none. */
CommitId git_parse_id(const char *output);
/* Gives none before the first commit. */
bool git_find_head(const GitSession *session, CommitId *head, Error *error);
/* The commit at which `head` branched off from `ref`, which is the user's text. */
bool git_find_merge_base(const GitSession *session, const CommitId *head, const char *ref,
                         CommitId *base, Error *error);
