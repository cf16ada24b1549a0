/* Writes the inequalities that no bound, requirement or graph says, as `except`. */
#pragma once

#include "import/rules/bounds.h"

/* `parameters` has the rules that were built from all the other facts. */
void exclusions_add(Bounds *bounds, json_t *parameters);
