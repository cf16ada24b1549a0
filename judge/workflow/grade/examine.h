/* Which problem each file of a plan is for. */
#pragma once

#include "workflow/grade/plan.h"

/* Reads each file that is not yet skipped, and sets its digest, its detection, and its problem or a
 * reason to skip it. Those that are left out are read only `with_left_out`. */
void examine_submissions(GradePlan *plan, bool with_left_out);
