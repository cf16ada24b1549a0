/* What a solution's text, or the README beside it, says of its problem. */
#pragma once

#include "base/list.h"

/* Each takes NULL for no text. */

/* Adds the ids of its lessons/<id> links, each once. */
void clue_lesson_ids(const char *text, List *ids);
/* The address of another site that it links to, or NULL. */
const char *clue_foreign_link(const char *text);
/* Whether it has no `solution`, and is shaped as other sites' solutions are. */
bool clue_foreign_program(const char *source);
