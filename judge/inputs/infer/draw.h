/* Making the inputs of a model. */
#pragma once

#include "inputs/dictionary.h"
#include "inputs/infer/model.h"
#include "inputs/random.h"

/* A new input that the model allows: a random one or a varied example, often sharpened. `size` is 1
 * to 100. A large input takes the ways that do not spell it out as a tree. */
json_t *model_draw(const InputModel *model, const Dictionary *dictionary, Random *random, int size,
                   bool is_large);
