/* The steps that complete a draft, in the order in which they run. */
#pragma once

#include "inputs/infer/draft.h"

/* low_ends.c: a number for each low end that is null. It edits the stated constraints, from which
 * the draft then starts. */
void infer_low_ends(json_t *edit, const json_t *trees);
/* links.c: an array, or its elements, taken from another. */
void infer_links(Draft *draft);
/* strings.c: a vocabulary, a format or an alphabet. */
void infer_strings(Draft *draft);
/* clocks.c: the range of a time of day. */
void infer_clocks(Draft *draft);
/* lengths.c: equal and fixed lengths, the shape of rows, and missing bounds. */
void infer_lengths(Draft *draft);
/* links.c: rows that are the edges of a tree or a connected graph. */
void infer_graphs(Draft *draft);
/* numbers.c: missing bounds, for each column by itself. */
void infer_numbers(Draft *draft);
/* links.c: distinct and sorted elements. */
void infer_order(Draft *draft);
/* traits.c: what constraints cannot state. */
void infer_traits(Draft *draft);
