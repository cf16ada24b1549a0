/* The view of `judge debug`. */
#pragma once

#include "report/report.h"
#include "workflow/debug/debug.h"

void report_diagnosis(const Output *output, Format format, const Diagnosis *diagnosis);
