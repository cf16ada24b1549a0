/* Telling a file that is named after a problem from one that is named after its author or method.
 */
#pragma once

#include "identify/clue_path.h"

/* Whether the file's own name is evidently the title of another problem than this one. A file that
 * has no name left, because it was its author's, goes by its folder's. */
bool path_has_other_title(const Catalog *catalog, const PathClues *path, const CatalogEntry *entry);
