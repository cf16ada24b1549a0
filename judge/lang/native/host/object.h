/* The solution's shared object: prepared once by the host, and started by each child. */
#pragma once

#include "lang/native/runtime/bridge.h"

#include <stdbool.h>

typedef void Entry(const judge_bridge *);

/* Says why not on standard error. The solution must not be blamed for where the judge put it. */
bool object_is_loadable(const char *path);
/* Does what it can of loading without running any of the object. Optional. */
void object_prepare(const char *path);
/* Runs the object's initialisers. Reports a failure to the judge, and exits. */
Entry *object_start(const char *path);
