/* The weeks that paths name. */
#pragma once

#include "workflow/grade/plan.h"

/* Gives each file the week that its path names. One that is not configured joins the schedule. */
void path_weeks_find(GradePlan *plan);
