/* Loose files of one name under several PATHs, as in kim/sol.py and lee/sol.py. */
#pragma once

#include "workflow/grade/plan.h"

/* Gives each such file to a person named for its folder, and warns of it. A name on the roster
 * stays, and so do the names in a folder such as week1 that holds several. */
void namesakes_separate(GradePlan *plan, const GradeConfig *config);
