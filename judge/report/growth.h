/* Views of how a solution's time grows. */
#pragma once

#include "report/report.h"
#include "workflow/stress/growth_result.h"

/* A new object, or JSON's null when nothing was measured. */
json_t *growth_to_json(const Growth *growth);
/* A blank line, the estimate and a plot. Nothing when growth was not tried. `has_timed_out` says
 * that some input, perhaps of another shape, got a TLE. */
void growth_write_text(const Output *output, const Growth *growth, bool has_timed_out);
