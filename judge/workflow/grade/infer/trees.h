/* What only a whole PATH can show: whether it is one person's, and whether its first folders and
 * loose files are people. */
#pragma once

#include "workflow/grade/infer/evidence.h"

/* Once the names are placed. Warns of a tree that it had to guess about. */
void trees_settle(const Survey *survey, const NameEvidence *evidence, List *warnings);
/* Going by its words alone. */
bool first_part_may_be_person(const PathWords *words);
/* Whether it could be a user name, or is a full Korean name. */
bool word_is_name_like(const PathWord *word);
