/* Whose file each one is. */
#pragma once

#include "workflow/grade/plan.h"

/* Names the person of each submission of one tree as the path spells it, and adds to the plan's
 * people those who have a folder there. */
void people_attribute(GradePlan *plan, const Tree *tree, Submission *submissions, size_t count,
                      const GradeConfig *config);
/* Once all trees are in: applies aliases, joins "kim_2" to "kim", and orders the plan's people. */
void people_finish(GradePlan *plan, const GradeConfig *config);
