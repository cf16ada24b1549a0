#include "workflow/grade/plan.h"

#include <stdlib.h>

void grade_plan_free(GradePlan *plan) {
    for (size_t i = 0; i < plan->submission_count; i++)
        submission_free(&plan->submissions[i]);
    for (size_t i = 0; i < plan->tree_count; i++)
        walk_free(&plan->trees[i]);
    free(plan->submissions);
    free(plan->trees);
    git_reader_free(plan->git);
    problem_set_free(&plan->problem_set);
    free(plan->only_person);
    list_free(&plan->layouts);
    list_free(&plan->people);
    list_free(&plan->notes);
    list_free(&plan->warnings);
}
