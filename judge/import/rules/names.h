/* What the statement calls each parameter, and what a name in a sentence means. */
#pragma once

#include "import/rules/reading.h"

/* Fills in the reading's `names`. The example table's headings are matched to the signature's
 * parameters by name, else by the first example's values, else in order. */
void names_match(Reading *reading);
/* The parameter of exactly that name, or NOWHERE. */
int names_parameter(const Reading *reading, const char *name);
/* Takes the name of a parameter, even misspelt, or a symbol. It stands for each of `referents` plus
 * `offset`. */
bool names_take(const Reading *reading, const char **at, Referents *referents, long double *offset);
/* A bit for each parameter that the text names, or names a part of. */
uint32_t names_mentioned(const Reading *reading, const char *text);
