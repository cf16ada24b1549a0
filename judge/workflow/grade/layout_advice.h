/* Noticing that the default layout does not fit a tree. */
#pragma once

#include "workflow/grade/plan.h"

/* False for the name of a week, site, level, topic or problem. */
bool name_looks_like_person(const Catalog *catalog, const char *name);

/* Adds a warning, with the layout that fits best, when the plan's people do not look like any. */
void layout_advise(GradePlan *plan);
