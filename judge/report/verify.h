/* Views of what the verify workflow found. */
#pragma once

#include "report/report.h"
#include "workflow/verify/verify.h"

/* Not for an unreadable problem. */
void verification_write_text(const Output *output, const Verification *verification);
void verify_summary_write_text(const Output *output, const VerifySummary *summary);
/* One line, not yet escaped, for the caller to free. */
NEVER_NULL char *verify_progress_line(const VerifyProgress *progress);

/* Each returns a new object. `problems` is an array of verification_to_json's. */
json_t *verification_to_json(const Verification *verification);
json_t *verify_summary_to_json(const VerifySummary *summary, json_t *problems);
