/* Files that cannot be judged, but were handed in all the same. */
#pragma once

#include "workflow/grade/plan.h"

/* Marks each such file of one of the plan's people, and sets its label and column. */
void ungraded_find(GradePlan *plan);
/* For a marked file: its problem's name, id or title, or else its own name. */
const char *ungraded_name(const Submission *submission);
/* The same file as the grades keep it. */
UngradedFile ungraded_file_of(const Submission *submission);
