/* What `judge show` says about constraints that were read from a statement. */
#pragma once

#include "base/list.h"
#include "workflow/browse.h"

/* Adds lines, in the current locale, on where the constraints came from and how to add to them.
 * Adds none for a problem whose author wrote its constraints. */
void statement_rules_advice(const ProblemDetails *details, List *lines);
