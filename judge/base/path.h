/* Path names, and the places where the judge keeps things. A `char *` is the caller's to free. */
#pragma once

#include "base/error.h"
#include "base/hash.h"

NEVER_NULL char *path_join(const char *folder, const char *name);
NEVER_NULL char *path_folder(const char *path);
NEVER_NULL const char *path_name(const char *path);
/* What follows the name's last dot, or "". */
NEVER_NULL const char *path_extension(const char *path);
/* Whether both lead to one file or folder that exists. False when either is NULL. */
bool path_same(const char *a, const char *b);
/* Whether `path` is `folder` or lies below it. Both are resolved paths. */
bool path_is_within(const char *path, const char *folder);
/* Resolves a relative path from `folder`, which is resolved. Its last parts need not exist. NULL
 * when it leads out of the folder, by ".." or a link, or is a link that leads nowhere. */
char *path_resolve_within(const char *folder, const char *relative);
/* False when the judge is root and can enter the folder only through root's capabilities. A
 * sandboxed process has none, so it could not. */
bool path_is_open_without_privilege(const char *folder);
/* The first executable called `name` on $PATH, or NULL. */
char *path_search(const char *name);

/* A file that ships with the judge, named by its path under judge/, such as
 * "lang/python/runtime/driver.py". Every folder called `runtime` ships. */
NEVER_NULL char *path_resource(const char *name);
/* Changes when the judge is built again, or a file that ships with it changes. */
Digest installation_digest(void);
/* The folder of the bundled problems. */
NEVER_NULL char *path_bundled_problems(void);
/* $XDG_CACHE_HOME/judge and $XDG_DATA_HOME/judge, which may not exist; NULL without a home. */
char *path_cache_home(void);
char *path_data_home(void);
