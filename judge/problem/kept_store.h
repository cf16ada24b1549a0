/* Where a user's kept cases lie: <data folder>/kept/<key>/<name>.json, a file for each case, so
 * that one damaged file costs one case. A problem's key is its id on the site, or else "local-" and
 * a digest of where it comes from. */
#pragma once

#include "problem/problem.h"

#define KEPT_GROUP "mine"

/* The caller frees each `char *`. */

/* The folder above all keys, which may not exist. NULL without a home. */
char *kept_root(void);
NEVER_NULL char *kept_key(const Problem *problem);
/* The folder of a key, which may not exist. NULL without a home. */
char *kept_folder(const char *key);
NEVER_NULL char *kept_path(const char *folder, const char *name);

/* Each adds names in order. A folder that does not exist has none. */
bool kept_list_keys(List *keys, Error *error);
bool kept_list_names(const char *folder, List *names, Error *error);

/* Waits for the right to change any kept case. It lasts until the descriptor is closed; -1 on
 * failure. */
int kept_lock(Error *error);
/* Makes a problem's folder, with a note of whose it is. The lock must be held. */
bool kept_make_folder(const char *folder, const Problem *problem, Error *error);
/* A new object with that note's `problem`, `title` and `folder`; empty when it cannot be read. */
NEVER_NULL json_t *kept_read_note(const char *folder);

/* Removes the named cases, or all of them for NULL, and adds their names to `removed`. An unknown
 * name is bad input, and then nothing is removed. */
bool kept_remove(const char *key, const List *names, List *removed, Error *error);
/* The command that removes one case, whatever the working folder. */
NEVER_NULL char *kept_remove_command(const char *key, const char *name);
