/* Noticing that the default layout does not fit a tree. */
#pragma once

#include "workflow/grade/plan.h"

/* Adds a warning, with the layout that fits best, when the submissions' people look
 * like weeks, sites, levels, topics or problems. */
void advice_check_people(const Catalog *catalog, const Submission *submissions, size_t count,
                         List *warnings);
