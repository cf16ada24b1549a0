/* Finds a person whom the evidence missed, such as one with a single file or a misspelt name, in
 * the place where the files around have theirs. */
#pragma once

#include "workflow/grade/infer/evidence.h"

void analogy_place_files(Survey *survey, const NameEvidence *evidence);
