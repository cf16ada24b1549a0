/* Words for when a file was handed in. */
#pragma once

#include "report/wording.h"

/* The time in that zone and whether it was late, or why there is no time. */
Label label_hand_in(const HandIn *hand_in, const char *timezone);
/* Where there are deadlines, adds the sentence that says how far the times can be trusted. */
void wording_commit_dates(const Schedule *schedule, List *lines);
