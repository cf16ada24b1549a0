/* The firmer evidence that a cautious entry needs: see CatalogEntry.cautious. The site has hundreds
 * of problems that the catalog lacks, and they share titles, words and parameters with its own. */
#pragma once

#include "identify/clue_path.h"
#include "identify/detect.h"

/* Whether solutions to many problems name their parameters so, as with solution(s). */
bool caution_has_common_parameters(const Clues *clues, const CatalogEntry *entry);
/* A grid called `maps` holds numbers in one problem and letters in others. This says whether a file
 * without types treats cells as letters, though the entry neither takes nor returns strings. */
bool caution_reads_other_values(const Clues *clues, const CatalogEntry *entry);
/* Whether the file's parameters cannot be the entry's, by their number or their types. */
bool caution_contradicts(const Clues *clues, const CatalogEntry *entry);
/* Whether the file's parameters speak for the entry: they could be its own, and one has its name.
 */
bool caution_confirms(const Clues *clues, const CatalogEntry *entry);
/* Whether a title that makes up this much of this part of the path may stand for the entry. */
bool caution_allows_title(const Clues *clues, const CatalogEntry *entry, TitleMatch extent,
                          size_t part);
