/* Real repositories for tests, made by the git on PATH without the user's settings. */
#pragma once

#include "tests/harness/harness.h"

/* Runs git in `folder`, fails the test if git fails, and gives what it printed. */
#define GIT(folder, ...) repository_git(folder, (const char *const[]){__VA_ARGS__, NULL})
const char *repository_git(const char *folder, const char *const *arguments);

/* Makes an empty one on the branch "main". Skips the test when git is missing. */
void repository_init(const char *folder);
/* Commits everything, as `author` <`author`@example.com>, at `date` in seconds since 1970. The
 * committer is someone else, and the commit's own date is now. */
void repository_commit(const char *folder, const char *author, long long date);
/* Merges `branch` likewise, with a merge commit that also takes any changes in the work tree. */
void repository_merge(const char *folder, const char *branch, const char *author, long long date);
