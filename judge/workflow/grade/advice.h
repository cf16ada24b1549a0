/* Noticing that the default layout does not fit a tree. */
#pragma once

#include "workflow/grade/plan.h"

#include <regex.h>

typedef struct Adviser {
    const Catalog *catalog;
    regex_t not_a_person;
} Adviser;

#define AUTO_ADVISER AUTO(adviser_free) Adviser

void adviser_start(Adviser *adviser, const Catalog *catalog);
void adviser_free(Adviser *adviser);
/* False for the name of a week, site, level, topic or problem. */
bool adviser_looks_like_person(const Adviser *adviser, const char *name);

/* Adds a warning, with the layout that fits best, when the submissions' people look
 * like weeks, sites, levels, topics or problems. */
void advice_check_people(const Catalog *catalog, const Submission *submissions, size_t count,
                         List *warnings);
