/* The views of `judge compare`. */
#pragma once

#include "report/report.h"
#include "workflow/compare.h"

void compare_write(const Output *output, Format format, const CompareOutcome *outcome);
/* Adds the lines that say what has changed since the baseline, if there is one. */
void compare_describe_changes(const BaselineChanges *changes, List *lines);
/* For CompareRequest.on_progress: one line, not yet escaped, for the caller to free. */
NEVER_NULL char *compare_progress_line(const Source *source, size_t index, size_t count);
