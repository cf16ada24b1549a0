/* What the common options share with the cli_flag functions of cli.h. */
#pragma once

#include "cli/cli.h"

bool integer_parse(const char *text, int64_t low, int64_t high, int64_t *value, Error *error);
