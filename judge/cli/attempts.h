/* How `submit` and `history` show attempts. */
#pragma once

#include "cli/cli.h"
#include "history/progress.h"

/* The user of --user in NFC, for the caller to free; NULL without it. */
char *attempts_user(const Arguments *arguments);

/* A new object: what an attempt adds to its result's JSON. `before`, which may be NULL, is the
 * result to compare it with. */
json_t *attempts_fields(const Attempt *attempt, const Result *before);
/* Writes "<lead> WA 70.0 → AC 100.0", then the cases that changed. */
void attempts_write_change(const Output *output, const char *lead, const Result *before,
                           const Result *after);
void attempts_write_one(const Output *output, const Attempt *attempt);
/* Byte for byte, except that a terminal is spared control characters. */
void attempts_write_source(const Output *output, const Attempt *attempt);
/* Only those with the verdict, unless that is NULL. */
void attempts_write_list(const Output *output, const Summaries *summaries, const Verdict *verdict);
void attempts_write_progress(const Output *output, const Summaries *summaries);
json_t *attempts_progress_to_json(const Summaries *summaries);
