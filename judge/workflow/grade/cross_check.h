/* grade --cross-check: where a problem has only examples, the group's solutions check each other.
 *
 *   cross_members.c   who takes part, and who votes
 *   cross_readme.c    whose README stands for the problem
 *   cross_key.c       the voters' majority answers made-up inputs
 *   cross_dissent.c   each file is checked against those answers; stress shrinks its failure
 *   cross_poll.c      the whole group confirms what is shown */
#pragma once

#include "workflow/grade/cross_job.h"

/* Adds `cross_checks` and the disagreements to a whole grading, and changes nothing else in it. A
 * problem that cannot be checked says why in its GroupCheck. */
void cross_check_grades(const GradePlan *plan, const CrossOptions *options, Grades *grades);
/* Adds the names of the problems that have only examples, and files from enough people. */
void cross_check_candidates(const GradePlan *plan, List *names);
