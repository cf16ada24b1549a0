/* The views of what has changed since a baseline. */
#pragma once

#include "workflow/baseline.h"

void baseline_describe(const BaselineChanges *changes, List *lines);
/* A new object with the arrays "regressions", "slowdowns" and "fixes". */
json_t *baseline_changes_json(const BaselineChanges *changes);
