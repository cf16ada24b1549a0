/* Cutting a result down to a budget, in bytes of memory. A text loses its middle; a value is
 * dropped whole, and the failure's reason says so. Earlier failures are served first. */
#pragma once

#include "result/result.h"

/* Cuts what the solution produced in one case: the reason's texts, the answer and the prints. An
 * answer up to twice the size of the expected one stays, whatever the budget. */
void failure_trim(Failure *failure, size_t budget);
/* Cuts what the solution and its compiler produced, in all cases together. */
void result_trim(Result *result, size_t budget);
/* Cuts the failures' inputs and expected values. Those of a small case stay. */
void result_trim_cases(Result *result, size_t budget);
