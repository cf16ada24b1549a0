/* The ranked table that --update-readme keeps. It holds no time or path, so the same results give
 * the same bytes. */
#pragma once

#include "report/report.h"

/* As Markdown. */
void progress_table_write(const Output *output, const Report *report);
