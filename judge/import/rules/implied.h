/* What statements take for granted: that a grid is rectangular, and that things numbered in an
 * array are those that another parameter counts. These facts have no sentence, only narrow, and are
 * dropped in silence when an example disagrees. */
#pragma once

#include "import/rules/reading.h"

/* Also marks as unread the sentence that introduces a table which nothing bounds. */
void implied_add(Reading *reading);
