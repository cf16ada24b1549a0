/* Runs git on one repository, in the sandbox. Git sees neither the work tree nor its index. */
#pragma once

#include "git/folders.h"
#include "sandbox/sandbox.h"

typedef struct GitSession {
    GitFolders folders;
    char *program;
    char *stand_in; /* see stand_in.h; also the working folder */
} GitSession;

/* `session` starts zeroed, and is closed even after a failure. */
bool git_session_open(GitSession *session, const char *work_tree, Error *error);
void git_session_close(GitSession *session);

#define GIT_ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Puts all that git printed into `output`, which starts empty. */
bool git_run(const GitSession *session, const char *const *arguments, Buffer *output, Error *error);
/* The same, but exit status 1, which is git's "no", gives an empty output and is no failure. */
bool git_ask(const GitSession *session, const char *const *arguments, Buffer *output, Error *error);
