/* People start a solution from a copy of another one, and leave its link in place. So a link that
 * disagrees with the path or the parameters is weighed against them. */
#pragma once

#include "identify/detect_match.h"

typedef struct LinkCase {
    const Catalog *catalog;
    const Clues *clues;
    const PathClues *path;
    const char *link;        /* the id of the source's only link */
    const char *readme_link; /* the id of the README's only link, or NULL */
    CatalogMatch named;      /* the catalog's problem that the path leads to, if there is one */
} LinkCase;

typedef enum LinkVerdict {
    LINK_UNOPPOSED,
    LINK_WINS,
    LINK_IS_STALE,
    LINK_UNDECIDED,
} LinkVerdict;

/* Records what disagreed with the link in `detection`, whose basis is left to the caller. */
LinkVerdict link_conflict_weigh(const LinkCase *given, Detection *detection);
