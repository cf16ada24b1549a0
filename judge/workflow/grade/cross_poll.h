/* Nothing is shown to the reader until every voter has been asked about it, in fresh processes.
 * Each function is false only for the judge's own failure. */
#pragma once

#include "workflow/grade/cross_job.h"

/* Gives the entrant its disagreement, taking the finding's outcome, if a majority of the whole
 * group gives the answer that the finding expects. */
bool poll_disagreement(const CrossJob *job, const Entrant *entrant, Finding *finding,
                       const GroupCheck *check, Error *error);
/* Sets the check's `split`, if every voter answers the input and no answer has a majority. */
bool poll_split(const CrossJob *job, const json_t *input, GroupCheck *check, Error *error);
