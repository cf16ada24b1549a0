/* Making an input space from a problem's constraints and sample inputs. */
#pragma once

#include "inputs/space.h"

#define AUTO_INPUT_SPACE AUTO(space_release) InputSpace

/* `samples` is an array of inputs, perhaps empty. `has_rules` says that stated constraints or a
 * validator decide what is legal; without them the guesses do. `stated` must outlive the space. */
InputSpace *space_new(const Signature *signature, const Constraints *stated, bool has_rules,
                      const json_t *samples);
void space_release(InputSpace **space);
