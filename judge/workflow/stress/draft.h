/* A draft is an input that is being worked on, and unlike an input may be changed in place.
 *
 * It is the same tree with every string spelt out as an array of letters, and every letter and bool
 * as an integer. So a list of words is a grid like any other, and one move serves every type. The
 * leaves are cells; the arrays that hold cells are lines; each level of nesting is an axis. */
#pragma once

#include "problem/value.h"
#include "workflow/stress/node.h"

enum { MAX_AXES = MAX_DEPTH + 1 };

/* Letters are numbered plainest first: a-z, A-Z, 0-9, then the rest by code point. */
int64_t letter_from_code_point(uint32_t code_point);
uint32_t letter_to_code_point(int64_t letter);

/* Each returns a new tree. */
json_t *draft_from_input(const json_t *input);
json_t *draft_to_input(const json_t *draft, const Signature *signature);

/* A new array that shares the nodes of one parameter at one level. */
json_t *draft_nodes(const json_t *draft, size_t parameter, int level);
