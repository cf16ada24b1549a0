/* Runs the judge again whenever a file is saved. Each run is a process of its own, so one that is
 * out of date is cancelled by a signal, just as Ctrl-C would. */
#pragma once

#include "base/error.h"
#include "base/list.h"

typedef enum WatchEvent { WATCH_STARTING, WATCH_CANCELLED, WATCH_FINISHED } WatchEvent;

typedef struct Watch {
    const List *paths;
    char *const *argv; /* of each run */
    void (*on_event)(const void *context, WatchEvent event);
    const void *context;
} Watch;

/* Starts with a run. Returns only on failure. No run outlives the calling process. */
void watch_files(const Watch *watch, Error *error);
/* Whether this process is one of a watcher's runs. */
bool is_run_of_watcher(void);
