/* Editing and ordering the trees that drafts are made of: arrays, with numbers (cells) as leaves.
 * See draft.h. */
#pragma once

#include "base/json.h"

#include <stdint.h>

/* A new array that shares the nodes `level` steps below `node`, in order. Level 0 is the node. */
json_t *node_descendants(const json_t *node, int level);
/* How many nodes the tree has. A string counts its bytes, so this also weighs an input. */
size_t node_weight(const json_t *node);

/* Adds a node's hash to `set`, an object. False when it was there. */
bool node_set_add(json_t *set, const json_t *node);
/* Adds it too, and says how many had been added before it first was. */
size_t node_arrival_number(json_t *set, const json_t *node);

/* Negative when `a` reads more easily: lighter, or with plainer cells from the left. */
int node_compare_simplicity(const json_t *a, const json_t *b);

void node_copy_cell(json_t *to, const json_t *from);
void node_swap(json_t *array, size_t first, size_t second);
void node_reverse(json_t *array);
/* Numbers by value, arrays as in a dictionary. */
void node_sort(json_t *array);
/* Removes up to `count` elements from `start` on. */
void node_remove(json_t *array, size_t start, size_t count);
/* Keeps the first of equal elements. */
void node_remove_repeats(json_t *array);
