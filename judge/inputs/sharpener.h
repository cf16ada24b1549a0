/* What the edits of sharpen_input share. An edit may leave the space: it is then dropped. */
#pragma once

#include "inputs/dictionary.h"
#include "inputs/random.h"
#include "inputs/space.h"

typedef struct Sharpener {
    const InputSpace *space;
    const Dictionary *dictionary;
    Random *random;
    json_t *tree;
    size_t parameter; /* the one to edit */
    const ParameterDomain *domain;
} Sharpener;

/* A node of a parameter, borrowed from the tree; NULL when there is none. */
json_t *sharpener_pick(const Sharpener *sharpener, size_t parameter, int level);
/* A number that the dictionary has, or else one that the input has or implies. */
int64_t sharpener_number(const Sharpener *sharpener);

/* Each makes one edit: to a parameter's integers, and to one that has an axis. */
void sharpen_numbers(const Sharpener *sharpener);
void sharpen_rows(const Sharpener *sharpener);
