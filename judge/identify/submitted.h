/* Detection for a file that was handed in, where a layout and an assignment are clues too. */
#pragma once

#include "identify/detect.h"

/* What the organiser's layout and assignment say about the file. */
typedef struct GroupClues {
    size_t assigned;     /* this many of the catalog's first entries; 0 without an assignment */
    size_t lacking;      /* how many more are assigned, which the catalog lacks */
    const char *person;  /* what {person} matched, or "" */
    const char *problem; /* what {problem} matched, or "" */
    const char *root;    /* the name of the folder that is graded */
} GroupClues;

/* `own` holds only what the file's owner wrote, with a path that leaves their name out.
 * `any_readme` is the README beside the file, whoever wrote it, or NULL. */
Detection submitted_detect(const Catalog *catalog, const GroupClues *group, Clues own,
                           const char *any_readme);
/* Whether an entry is among the catalog's first `assigned`. With no assignment, every entry is. */
bool submitted_is_assigned(const Catalog *catalog, size_t assigned, const CatalogEntry *entry);
