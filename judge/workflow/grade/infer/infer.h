/* Finds the people in a tree that no layout describes.
 *
 *   path_reader.c  splits each path into words of known kinds
 *   survey.c       adds each file's problem and author
 *   evidence.c     weighs the remaining words as names
 *   containers.c   sets aside the folders of teams and topics
 *   names.c        takes the best name in each path
 *   trees.c        decides what only a whole PATH can show
 *   analogy.c      places the rest like the files around them
 *   infer.c        gives the submissions their people, and says what is in doubt
 *   patterns.c     turns the outcome into layouts */
#pragma once

#include "workflow/grade/plan.h"

/* Takes submissions that have the default layout's people. Corrects those for which it is wrong,
 * and takes the person from those for which nobody can be found. Sets the plan's `layouts` when it
 * corrected any. */
void infer_people(GradePlan *plan, const GradeConfig *config);
/* Whether it is one word, and that a user name or a full Korean name. */
bool infer_is_plain_name(const char *name);
/* False for the name of a week, site, level, topic or problem, and for one such as "docs". */
bool infer_may_be_person(const Catalog *catalog, const char *name);
