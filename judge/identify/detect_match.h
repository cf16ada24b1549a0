/* Matching clues against the catalog. detect.c decides what the matches amount to. */
#pragma once

#include "identify/clue_path.h"
#include "identify/detect.h"

/* How the parameters that a file declares compare with a problem's, from worst to best. */
typedef enum ParameterMatch {
    PARAMETERS_OTHER_COUNT,
    PARAMETERS_UNKNOWN,
    PARAMETERS_SAME_COUNT,
    PARAMETERS_SAME,
} ParameterMatch;

ParameterMatch match_parameters(const Clues *clues, const CatalogEntry *entry);

typedef struct CatalogMatch {
    const CatalogEntry *entry; /* NULL when nothing matched */
    const CatalogEntry *tied;  /* another problem that matches equally, or NULL */
    size_t part;               /* the index of the path's part that matched */
    PathNumber number;         /* for an id */
} CatalogMatch;

/* Each looks from the file's name outwards, and stops at the first part that has a match. */
CatalogMatch match_path_id(const Catalog *catalog, const PathClues *path, const Clues *clues);
CatalogMatch match_path_title(const Catalog *catalog, const PathClues *path, const Clues *clues);
/* The first number that looks like an id; its `digits` are "" when there is none. */
CatalogMatch match_any_id(const PathClues *path);

/* NULL when no problem has the id. */
const CatalogEntry *match_id(const Catalog *catalog, const char *id);
CatalogMatch match_signature(const Catalog *catalog, const Clues *clues);
/* How much of a part the entry's best name, title or alias makes up. An id does not count. */
TitleMatch part_match_entry(const FoldedName *part, const CatalogEntry *entry);
/* Whether a part holds the entry's name, title or an alias that is not an id. */
bool part_names_entry(const FoldedName *part, const CatalogEntry *entry);
/* The first entry whose name or title is the whole part, whatever the parameters say; or NULL. */
const CatalogEntry *match_whole_title(const Catalog *catalog, const FoldedName *part);
/* The entry with the longest name, title or alias that makes up whole words of the part, or NULL.
 * An id does not count, and a title counts without its tag too. Sets the name's range of bytes in
 * part->text. Of equally long names it takes the first entry's. */
const CatalogEntry *match_title_in_part(const Catalog *catalog, const FoldedName *part,
                                        size_t *start, size_t *end);
