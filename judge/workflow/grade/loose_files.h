/* A loose file lies directly in a PATH, and is normally named for its person. That cannot be so
 * when several PATHs have one of the same name, as with kim/sol.py and lee/sol.py. */
#pragma once

#include "workflow/grade/plan.h"

/* Gives each such file to a person named for its folder, and warns of it. A name on the roster
 * stays, and so do the names in a folder such as week1 that holds several. */
void loose_files_give_to_folders(GradePlan *plan, const GradeConfig *config);
