/* A folder that git is given as $GIT_COMMON_DIR in place of the repository's own. It links to the
 * objects and refs, but has no hooks, attributes or grafts, and almost none of the settings. So no
 * list of dangerous settings has to keep up with git. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* The settings that are kept: how objects and refs are stored, and what @{upstream} means. */
#define GIT_KEPT_SETTINGS                                                                          \
    "^(extensions\\.(objectformat|refstorage)|branch\\..+\\.(remote|merge)|remote\\..+\\.fetch)$"

/* Fills the empty folder `stand_in` with links into `common`. */
bool git_stand_in_link(const char *stand_in, const char *common, Error *error);
/* Gives it the settings that `git config --null --get-regexp` printed. */
bool git_stand_in_configure(const char *stand_in, const Buffer *settings, Error *error);
