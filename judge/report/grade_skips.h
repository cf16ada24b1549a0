/* Words for the files that `judge grade` did not judge, in the current locale. */
#pragma once

#include "workflow/grade/skip.h"

const char *grade_skip_text(SkipReason reason);
/* Adds a line for each reason in an array of skip_to_json's objects. */
void grade_skips_summarise(const json_t *skipped, List *lines);
