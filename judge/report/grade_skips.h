/* Words for the files that `judge grade` did not judge, in the current locale. */
#pragma once

#include "workflow/grade/skip.h"

const char *grade_skip_text(SkipReason reason);
/* Adds a line for each reason in an array of skip_to_json's objects. `handed_in` has as its keys
 * the paths of those that count as handed in. */
void grade_skips_summarise(const json_t *skipped, const json_t *handed_in, List *lines);
/* Why a hand-in was not judged, from UngradedFile.reason. */
const char *grade_ungraded_text(const char *reason);
