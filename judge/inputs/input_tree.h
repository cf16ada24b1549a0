/* An input tree is the form in which an input is edited. Unlike an input, it may change in place.
 *
 * It is the input with every string spelt out as an array of letters, and every letter and bool as
 * an integer. A list of words is then a grid like any other, so one edit serves every type.
 *
 *   cell   a leaf: a number, a bool or a letter
 *   row    an array of cells
 *   axis   one level of nesting in one parameter: a string[] has two */
#pragma once

#include "inputs/node.h"
#include "problem/value.h"

enum { MAX_AXES = MAX_DEPTH + 1 };

/* Letters are numbered simplest first: a-z, A-Z, 0-9, then the rest by code point. */
int64_t letter_from_code_point(uint32_t code_point);
uint32_t letter_to_code_point(int64_t letter);

/* Each returns a new value. */
json_t *input_to_tree(const json_t *input);
json_t *input_from_tree(const json_t *tree, const Signature *signature);

/* A new array that shares the nodes of one parameter at one level, in order. Level 0 is its whole
 * value. */
json_t *input_tree_nodes(const json_t *tree, size_t parameter, int level);
