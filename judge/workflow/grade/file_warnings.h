/* Doubts about single files of a plan. */
#pragma once

#include "workflow/grade/plan.h"

/* Warns of the files whose person is unclear, whose clues conflict, or whose extension is mistyped.
 * Raises the plan's status for those that could not be read. */
void file_warnings_add(GradePlan *plan);
