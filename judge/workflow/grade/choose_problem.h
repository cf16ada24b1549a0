/* Asks identify/ which problem a submission solves, and turns the answer into a problem or a skip.
 */
#pragma once

#include "workflow/grade/plan.h"

/* Reads the file, and sets its digest, its detection, and its problem or a reason to skip it. */
void submission_choose_problem(Submission *submission, ProblemSet *problems);
