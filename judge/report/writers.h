/* One writer for each format; report_write chooses. */
#pragma once

#include "report/report.h"

void report_write_text(const Output *output, const Report *report);
void report_write_json(const Output *output, const Report *report);
void report_write_markdown(const Output *output, const Report *report);
void report_write_csv(const Output *output, const Report *report);
void report_write_junit(const Output *output, const Report *report);
bool report_prepare_html(Error *error);
void report_write_html(const Output *output, const Report *report);
