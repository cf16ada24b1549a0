/* What a solution's text says of its problem, besides its links and parameters. Each function takes
 * NULL, for a text that says nothing. */
#pragma once

#include <stdbool.h>

/* Whether it has no `solution`, and is written as other sites ask. */
bool source_is_for_other_site(const char *source);
/* Whether it reads standard input and calls its own `solution`, as many programs for Baekjoon do.
 */
bool source_runs_alone(const char *source);
/* Whether it looks for the 'X' or 'O' of a grid of letters, or calls a method of characters. */
bool source_reads_letters(const char *source);
