/* One person's name, spelt in several ways. */
#pragma once

#include "workflow/grade/plan.h"

/* Gives each submission, and each of the plan's people, the one spelling that stands for the
 * others: the organiser's, or else the most used. Notes what it joined. */
void spellings_join(GradePlan *plan, const GradeConfig *config);
/* Warns of the plan's people who may be a misspelling of another. */
void spellings_warn_of_near(GradePlan *plan);
/* Whether a text that follows a name only marks a second try, as "_2", " (1)" and "-v2" do. With a
 * catalog, it may also name one of its problems. */
bool spelling_is_suffix(const char *text, const Catalog *catalog);
