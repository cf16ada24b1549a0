/* Keeping the failures of thousands of results small. A case's input and expected value are stored
 * once. What a solution produced (returned value, prints) is cut to a budget. */
#pragma once

#include "result/result.h"

/* The budget of result_trim for each result, in a gradebook of this many. */
size_t compact_budget(size_t result_count);

/* Removes each failure's input, expected value and hint, which the problem has too. */
void compact_drop_cases(Result *result);
/* Copies them back from the problem that was judged. */
void compact_restore_cases(Result *result, const Problem *problem);

/* Replaces the input and the expected value with references into `pool`, an object with one copy
 * for each case. */
void compact_share_cases(Result *result, json_t *pool);
