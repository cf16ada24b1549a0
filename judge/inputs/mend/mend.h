/* Mending an input, so that it meets the keys that neither the construction nor an edit keeps:
 * `contains`, `except`, `substring_of`, `sum` and `total_length`.
 *
 * FROZEN, as construct/ is: a recipe pins what is made of constraints with these keys. Constraints
 * without them are never mended. */
#pragma once

#include "problem/constraint.h"

/* What kept an input from being mended. */
typedef struct Shortfall {
    int parameter; /* -1 when nothing is known to be in the way */
    Span lengths;  /* that would leave it room; empty when its length is not the cause */
} Shortfall;

/* Whether the rule, or one inside it, has such a key. */
bool mend_applies(const Constraint *rule);
bool mend_is_needed(const Constraints *constraints, const Signature *signature);
/* Replaces parameters of `input` with mended copies, changing little, and nothing where the keys
 * hold already. The result may still be illegal. */
Shortfall mend_input(const Constraints *constraints, const Signature *signature, json_t *input,
                     int64_t seed);
