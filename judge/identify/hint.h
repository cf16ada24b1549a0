/* Weak clues, for a handed-in file whose own path, links and parameters leave its problem open, as
 * with Solution01.java and solution(s). A hint counts only when the parameters bear it out. */
#pragma once

#include "engine/source.h"
#include "problem/catalog.h"

bool hint_is_confirmed(const Source *source, const CatalogEntry *entry);

/* Each gives a problem that is not yet confirmed, or NULL. */

/* The one whose title is in a comment at the top of the file. */
const CatalogEntry *hint_from_comment(const Catalog *catalog, const Source *source);
/* The one that the `number`-th line with a link leads to, counting from 1. */
const CatalogEntry *hint_from_list(const Catalog *catalog, const char *readme, long number);
