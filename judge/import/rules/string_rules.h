/* Writes what is known of a string as its `alphabet` and its one `pattern`. */
#pragma once

#include "import/rules/bounds.h"

/* Sets `expressed` on the facts that it writes. */
void string_rules_add(Bounds *bounds, Referent string, json_t *rule);
