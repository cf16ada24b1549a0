/* What `judge stress` says of a finding. */
#pragma once

#include "report/report.h"
#include "workflow/stress/stress.h"

/* The counterexample as a case, which borrows its values from the finding. Free its name. */
Case finding_to_case(const Finding *finding);
json_t *finding_to_json(const Stress *stress, const Finding *finding);
void finding_write_text(const Output *output, const Stress *stress, const Finding *finding);
/* Adds a line for each thing that limits the finding's worth. */
void finding_caveats(const Stress *stress, const Finding *finding, List *lines);
