/* Which of a case's hints a failure gets. */
#pragma once

#include "result/result.h"

/* Borrowed, or NULL. `reason` may be NULL. A pass gets none, and neither does the judge's failure.
 */
json_t *hint_for_failure(const Case *entry, Verdict verdict, const json_t *reason);
/* Refuses a hint for something that is neither a failing verdict nor a reason. */
bool hints_check_failures(const Case *entry, Error *error);
