/* Making inputs by changing others a little. */
#pragma once

#include "inputs/bias.h"

/* A new input inside the space, some edits away from `input`: the greater `size`, the more. It is
 * the input itself when no edit fits, and NULL when that lies outside the space too. */
json_t *vary_input(const InputSpace *space, Random *random, const json_t *input, int size);
/* Makes one edit that adds or removes no element. The result may lie outside the space. */
void vary_same_shape(const InputSpace *space, Random *random, json_t *tree);
