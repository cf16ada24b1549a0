/* Keeping the failures of thousands of results small. What belongs to a case (input, expected,
 * hint) is held once; what a solution produced (returned value, prints) has a budget. */
#pragma once

#include "result/result.h"

/* Bytes of memory for each result, in a gradebook of this many. */
size_t details_budget(size_t result_count);
/* Cuts what the solution produced down to the budget, earlier failures being served first. */
void details_trim(Result *result, size_t budget);

/* Drop and restore what belongs to the cases of the problem that was judged. */
void details_strip(Result *result);
void details_restore(Result *result, const Problem *problem);

/* Makes the result's failures point into `pool`, an object, where equal cases meet. */
void details_share(Result *result, json_t *pool);
