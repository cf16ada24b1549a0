/* Editing and ordering the nodes of an input tree (see input_tree.h). A node is an array of nodes
 * or a number, which is called a cell. */
#pragma once

#include "base/json.h"

#include <stdint.h>

/* The number of nodes in the tree, plus the bytes of its strings, so that it measures an input as
 * well as an input tree. */
size_t node_weight(const json_t *node);

/* Adds a node's hash to `set`, a JSON object. False when it was already there. */
bool node_set_add(json_t *set, const json_t *node);
/* Adds the node likewise. Returns its position in the order in which nodes were first added. */
size_t node_set_index(json_t *set, const json_t *node);

/* Negative when `a` is simpler: it weighs less, or its first differing cell is nearer to zero or
 * has fewer decimals. */
int node_compare_simplicity(const json_t *a, const json_t *b);

void node_copy_cell(json_t *to, const json_t *from);
/* Makes a cell or an array equal to another of its kind, which it may not contain. */
void node_assign(json_t *to, const json_t *from);
void node_swap(json_t *array, size_t first, size_t second);
void node_reverse(json_t *array);
/* Sorts numbers by value, and arrays lexicographically. */
void node_sort(json_t *array);
/* Removes up to `count` elements from `start` on. */
void node_remove(json_t *array, size_t start, size_t count);
/* Keeps the first of equal elements. */
void node_remove_repeats(json_t *array);
