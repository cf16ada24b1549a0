/* The views of `submit` and `history`. */
#pragma once

#include "base/json_stream.h"
#include "history/exam.h"
#include "report/report.h"
#include "workflow/rejudge.h"
#include "workflow/submit.h"

/* As JSON, the whole of a judged attempt. As text, what follows the run's own report: the id, and
 * the change since the previous attempt. */
void attempts_write_submitted(const Output *output, Format format, const SubmitOutcome *outcome);
/* That JSON as a new object. */
json_t *attempts_submitted_to_json(const SubmitOutcome *outcome);

void attempts_write_one(const Output *output, const Attempt *attempt);
/* Byte for byte, except that a terminal is spared control characters. */
void attempts_write_source(const Output *output, const Attempt *attempt);
/* The table of attempts, then each user's progress unless the query has a verdict. */
void attempts_write_list(const Output *output, const FoundAttempts *found);

void attempts_write_rejudged(const Output *output, const Attempt *attempt);
void attempts_write_rejudge_totals(const Output *output, RejudgeTotals totals);

/* The JSON of `history`, an attempt at a time. It has "progress" and "exams" unless those are NULL.
 */
JsonArrayWriter attempts_json_open(const Output *output, const AttemptSummaries *summaries,
                                   const Exams *exams);
/* With `rejudged`, it says how the last judgement differs from the one before. */
void attempts_json_add(JsonArrayWriter *writer, const Attempt *attempt, bool rejudged);
void attempts_json_close(JsonArrayWriter *writer);
