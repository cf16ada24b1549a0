/* Where each person brought a README for the problem, the cross-check needs one for them all. */
#pragma once

#include "workflow/grade/plan.h"

/* The index of the submission whose problem most people share, so that one edited README cannot
 * set the group's examples or constraints. `count` is at least 1. */
size_t cross_readme_choose(const Submission *const *submissions, size_t count);
