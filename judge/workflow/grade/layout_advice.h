/* Noticing that the default layout does not fit a tree. */
#pragma once

#include "workflow/grade/plan.h"

#include <regex.h>

/* Tells the names of people from other names in a path. */
typedef struct NameClassifier {
    const Catalog *catalog;
    regex_t not_a_person;
} NameClassifier;

#define AUTO_NAME_CLASSIFIER AUTO(name_classifier_free) NameClassifier

void name_classifier_start(NameClassifier *classifier, const Catalog *catalog);
void name_classifier_free(NameClassifier *classifier);
/* False for the name of a week, site, level, topic or problem. */
bool name_looks_like_person(const NameClassifier *classifier, const char *name);

/* Adds a warning, with the layout that fits best, when the submissions' people look
 * like weeks, sites, levels, topics or problems. */
void layout_advise(const Catalog *catalog, const Submission *submissions, size_t count,
                   List *warnings);
