/* The fixed sets of words that operands and options take, each read from its own registry. */
#pragma once

#include "cli/invocation.h"

/* Adds the words of a kind; nothing for a kind without a fixed set. `command` narrows the formats
 * to those that it writes, and may be NULL. */
void choices_add(List *words, ValueKind kind, const Command *command);
/* "a, b or c" for the `last_separator` " or ". The caller frees it. */
NEVER_NULL char *choices_join(const List *words, const char *last_separator);
/* choices_join of all the words of a kind. */
NEVER_NULL char *choices_list(ValueKind kind, const char *last_separator);
/* Whether `word` is a value of --color. */
bool color_parse(const char *word, Color *color);
