/* Temporary folders. They share one private parent, which is removed when the judge exits or gets
 * SIGINT, SIGTERM, SIGHUP or SIGPIPE. After SIGKILL, the next run removes it. */
#pragma once

#include "base/error.h"

#define AUTO_TEMP AUTO(temp_folder_release)

/* Call once, before any thread starts. */
void temp_init(void);
/* `stop` is called before that removal, perhaps in a signal handler. Removing could otherwise go on
 * for as long as a process keeps making files. */
void temp_set_stop_writers(void (*stop)(void));

/* Makes an empty folder. Returns its resolved path, or NULL. */
char *temp_folder_new(Error *error);
/* Removes the folder and frees its path, if there is one. */
void temp_folder_release(char **path);

/* Never returns once another thread has begun removing the folders in order to exit: what was just
 * measured may have lost its files, and must not become a verdict. */
void temp_halt_if_removed(void);
