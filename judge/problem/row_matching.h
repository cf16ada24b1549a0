/* Pairs expected rows of doubles with actual ones. Being within a tolerance is not transitive, so
 * no sorting can do that: it is a maximum matching in a bipartite graph. */
#pragma once

#include "problem/row_tree.h"

/* `partners` has, for each actual row, the number of its expected row or NO_ROW. This makes as many
 * pairs as there can be. A row that has a partner keeps one, though perhaps another. */
void rows_match(RowTable expected, RowTable actual, double tolerance, size_t *partners);
