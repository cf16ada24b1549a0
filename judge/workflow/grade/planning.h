/* Makes a plan. The steps, in order: walk.h, problem_set.h, people.h, path_weeks.h, examine.h,
 * ungraded.h and weeks.h, with choice.h leaving files out as early as it can. */
#pragma once

#include "workflow/grade/plan.h"

typedef struct PlanRequest {
    const List *paths;
    const GradeConfig *config;
    int jobs;
    bool needs_voters; /* --cross-check needs everybody's solutions to the chosen files' problems */
} PlanRequest;

/* Fails only when nothing can be graded; anything less is a skip or a warning. */
bool grade_plan_make(GradePlan *plan, const PlanRequest *request, Error *error);
