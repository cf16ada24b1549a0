/* For one person's feedback: the smallest input on which each of their failing files fails. */
#pragma once

#include "workflow/grade/grades.h"
#include "workflow/grade/plan.h"

/* Sets `smallest` for the first files that count and gave a wrong answer or crashed. It stays NULL
 * where the problem has no reference, or no small input fails. */
void smallest_inputs_find(const GradePlan *plan, Grades *grades);
/* Of the cases that gave a result its verdict, the one with the shortest input. NULL for none. */
const CaseResult *smallest_failing_case(const Result *result);
