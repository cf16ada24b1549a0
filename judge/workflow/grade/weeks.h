/* The week that each file belongs to, and whether it came in time. */
#pragma once

#include "workflow/grade/plan.h"

/* With configured weeks, and once the problems are known: dates each hand-in, and gives one that
 * has no week yet the week whose problems and deadline fit. */
void weeks_from_dates(GradePlan *plan);
/* Warns of the hand-ins that have no date, or whose week has no deadline. */
void weeks_warn(GradePlan *plan);
