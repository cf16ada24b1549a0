/* Folders that look like a person's, but hold several people: a team's, a season's, a topic's. */
#pragma once

#include "workflow/grade/infer/evidence.h"

/* Sets `holds_people` for the words of such folders, and `may_hold_people` where it is in doubt. */
void containers_find(const Survey *survey, const NameEvidence *evidence);
