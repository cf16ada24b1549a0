/* Gets a plan's problems ready, and fills in the gradebook's people, problems, weeks and skips.
 * Every shard does this for the whole plan, so that they agree on it. */
#pragma once

#include "workflow/grade/grades.h"
#include "workflow/grade/plan.h"

/* Prepares each problem once, and sets each submission's `problem_digest`. Fails only for an
 * assigned problem. Any other that cannot be prepared turns its submissions into skips. */
bool prepare_grading(GradePlan *plan, CaseMaking making, Grades *grades, Error *error);
