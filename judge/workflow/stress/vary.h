/* Making inputs by changing others a little. */
#pragma once

#include "workflow/stress/style.h"

/* A new input inside the space, some edits away from `input`: the greater `size`, the more. It is
 * the input itself when no edit fits, and NULL when that lies outside the space too. */
json_t *vary_input(const Space *space, Random *random, const json_t *input, int size);
/* Makes one edit that adds nothing to the draft's length. The result may lie outside the space. */
void vary_sideways(const Space *space, Random *random, json_t *draft);
