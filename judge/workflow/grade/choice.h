/* --changed, --person and --week: each leaves the other files out of a plan, if it was given. */
#pragma once

#include "workflow/grade/plan.h"

bool choice_by_change(GradePlan *plan, const GradeConfig *config, Error *error);
/* Once the files have their people. */
bool choice_by_person(GradePlan *plan, const GradeConfig *config, Error *error);
/* Once they have their weeks. */
bool choice_by_week(GradePlan *plan, const GradeConfig *config, Error *error);
/* Leaves out the people and weeks that have no place in the choice, and picks the voters. */
void choice_finish(GradePlan *plan, bool needs_voters);
