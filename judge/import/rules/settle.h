/* Keeps the facts that load, that every example obeys, and from which an input can be made. */
#pragma once

#include "import/rules/reading.h"

/* New constraints, as build_constraints gives them. The sentence of a fact that they leave out
 * becomes `unread`. */
json_t *settle_constraints(Reading *reading);
