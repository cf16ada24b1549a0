/* The end of a run's text: the scores, the verdict and how much was checked. */
#pragma once

#include "report/report.h"

/* `remarks` are lines that come before the result's own caveats. */
void run_summary_write(const Output *output, const Result *result, const List *remarks);
