/* Checking that an edited input tree is still inside its space, and repairing one that is not. */
#pragma once

#include "inputs/space.h"

/* The tree as a new input, or NULL when it is outside the space. No validator is asked. */
json_t *space_legal_input(const InputSpace *space, const json_t *tree);
/* Restores what an edit commonly breaks: lengths, the ints that give them, ranges, the rules on an
 * array's elements together, the traits, the keys of mend.h and, if asked, the sample invariants.
 * The result may still be illegal. */
void space_repair(const InputSpace *space, json_t *tree, bool invariants);
