/* Matching clues against the catalog. detect.c decides what the matches amount to. */
#pragma once

#include "identify/clue_path.h"
#include "identify/detect.h"

/* How the parameters that a file declares compare with a problem's, from worst to best. */
typedef enum Fit { FIT_OTHER_COUNT, FIT_UNKNOWN, FIT_SAME_COUNT, FIT_SAME } Fit;

Fit match_parameters(const Clues *clues, const CatalogEntry *entry);

typedef struct Match {
    const CatalogEntry *entry; /* NULL when nothing matched */
    const CatalogEntry *rival; /* another problem that matches as well, or NULL */
    size_t part;               /* of the path */
    Number number;             /* for an id */
} Match;

/* Each looks from the file's name outwards, and stops at the first part that has a match. */
Match match_path_id(const Catalog *catalog, const PathClues *path);
Match match_path_title(const Catalog *catalog, const PathClues *path, const Clues *clues);
/* The first number that looks like an id; its `digits` are "" when there is none. */
Match match_any_id(const PathClues *path);

Match match_id(const Catalog *catalog, const char *id);
Match match_signature(const Catalog *catalog, const Clues *clues);
/* Whether a part holds the entry's name, title or an alias that is not an id. */
bool match_part(const Folded *part, const CatalogEntry *entry);
