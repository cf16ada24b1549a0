/* The part of a member's feedback that explains one failing file. */
#pragma once

#include "report/document.h"

/* The verdict, the smallest failing input, the hint and the next step; or else the disagreement. */
void feedback_write_file(const Output *output, const DocumentStyle *style,
                         const ReportEntry *entry);
