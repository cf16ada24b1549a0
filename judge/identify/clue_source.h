/* What a solution's code says of its problem. Its links are read by problem/link.h. */
#pragma once

#include <stdbool.h>

/* Whether the text, which may be NULL, has no `solution` and is written as other sites ask. */
bool clue_other_site_program(const char *source);
