/* The limits that a solution gets in its language, and how they compare with the site's. */
#pragma once

#include "engine/runner.h"

Limits limits_in_group(const Group *group, const Language *language);
/* For an input that belongs to no group. */
Limits limits_in_problem(const Problem *problem, const Language *language);
/* Refuses a time factor for a language that does not exist. */
bool limits_check_languages(const Problem *problem, Error *error);

/* Adds to the reason of a TLE or MLE what the site allows, and to a TLE's any memory that is over
 * the limit as well. `group` may be NULL. */
void limits_explain(const Problem *problem, const Group *group, Limits limits, Outcome *outcome);
