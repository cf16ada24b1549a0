/* Which problem a submission solves. What was submitted may choose among the organiser's problems,
 * but never stands in for one of them. */
#pragma once

#include "workflow/grade/plan.h"

/* Reads the file, and sets its digest, `why`, and its problem or a reason to skip it. */
void identify_submission(Shelf *shelf, Submission *submission);
