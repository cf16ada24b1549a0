/* Checking that a problem's cases reach the bounds that its constraints state. */
#pragma once

#include "workflow/verify/issue.h"

/* Adds an issue for each stated bound that no case reaches. */
void bounds_find_unreached(const Problem *problem, ProblemIssues *warnings);
