/* --dry-run: what would be graded, as whose, and why. */
#pragma once

#include "workflow/grade/grades.h"
#include "workflow/grade/plan.h"

/* As JSON, or else as a text table. A shard leaves out what the other shards grade. */
void preview_write(const GradePlan *plan, Shard shard, const Output *output, Format format);
