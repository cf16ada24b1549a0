/* Chains of comparisons: 1 ≤ a의 길이 = b의 길이 ≤ 100, or 0 ≤ x, y < n. */
#pragma once

#include "import/rules/reading.h"

/* Adds the chain's facts, and gives what it is mainly about. After a failure, the caller forgets
 * the facts that were added. */
bool chain_take(Reading *reading, const char **at, Referents *subject);
/* Adds the requirement that some left amount differs from its right one. Takes "(x, y) ≠ (r, c)".
 */
bool chain_take_unequal_points(Reading *reading, const char **at);
/* Keeps the links of a chain that come before its first term that is not understood. */
void chain_salvage(Reading *reading, const char *clause);
