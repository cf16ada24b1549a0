/* The views of `judge new`. `command` is the command line that judges the new file. */
#pragma once

#include "report/report.h"
#include "workflow/starter.h"

void starter_write_text(const Output *output, const Starter *starter, const char *command);
json_t *starter_to_json(const Starter *starter, const char *command);
