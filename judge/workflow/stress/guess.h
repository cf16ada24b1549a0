/* Guessing the constraints that a problem does not state. */
#pragma once

#include "workflow/stress/space.h"

/* Gives every axis a length and every cell a range or an alphabet, so that each of `drafts` fits.
 * Guesses stay close to the samples, since a failure on an illegal input is of no use. */
void guess_constraints(Space *space, const json_t *drafts);
