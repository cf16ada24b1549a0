/* Editing an input towards the values at which small mistakes show: a number that the solution or
 * the statement mentions, one that equals a length or a sum, a long run, a piece of another string.
 */
#pragma once

#include "inputs/dictionary.h"
#include "inputs/random.h"
#include "inputs/space.h"

/* A new input inside the space, a few such edits away from `input`, which it is when none fits. */
json_t *sharpen_input(const InputSpace *space, const Dictionary *dictionary, Random *random,
                      const json_t *input);
