/* Whose file each one is. */
#pragma once

#include "workflow/grade/plan.h"

/* Names the person of each solution, by the layouts or else by inference. The plan's people are
 * then those who have a folder of their own. */
void people_attribute(GradePlan *plan, const GradeConfig *config);
/* Once the files are examined: completes and orders the plan's people, and warns of odd ones. */
void people_list(GradePlan *plan, const GradeConfig *config);
