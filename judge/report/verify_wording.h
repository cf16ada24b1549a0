/* The sentences that the text and the JSON of a verification share, in the current locale. */
#pragma once

#include "workflow/verify/known_solution.h"

/* Adds a text for each issue; a failing reference gets one for each of its first few cases. */
void explain_issues(const ProblemIssues *issues, List *texts);
/* Why a known solution failed or was not judged; "" when there is nothing to say. Free it. */
NEVER_NULL char *explain_known_solution(const KnownSolution *known);
