/* Finding the problem that a word names. */
#pragma once

#include "problem/catalog.h"

/* By name, alias or title. NULL, as bad input, when there is none or more than one. */
const CatalogEntry *catalog_lookup(const Catalog *catalog, const char *word, Error *error);
/* Opens, as problem_open does, the problem with this folder, name, title or alias. For -p. */
Problem *problem_find(const char *word, Error *error);
/* The same, where the word is never taken for a path. */
Problem *problem_find_in_catalog(const char *word, Error *error);
/* What a suggested command calls a problem: its name if problem_find leads from that to it, and
 * otherwise its folder. Threads may ask at the same time. */
const char *problem_command_name(const Problem *problem);
