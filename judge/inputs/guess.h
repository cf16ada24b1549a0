/* Guessing the constraints that a problem does not state. */
#pragma once

#include "inputs/space.h"

/* Gives every axis a length and every cell a range or an alphabet, so that each of `trees`, the
 * samples, fits. Guesses stay close to the samples, since a failure on an illegal input is of no
 * use. */
void guess_constraints(InputSpace *space, const json_t *trees);
