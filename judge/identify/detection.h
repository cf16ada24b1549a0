/* The answer to "which problem is this file for?", and its wording. */
#pragma once

#include "problem/catalog.h"

enum { ID_BYTES = 24 };

typedef enum DetectionOutcome {
    DETECTED_PROBLEM,
    DETECTED_OTHER_SITE,    /* Baekjoon, SWEA, LeetCode and the like */
    DETECTED_OTHER_PROBLEM, /* the clues name a problem that the catalog lacks */
    DETECTED_AMBIGUOUS,
    DETECTED_NOTHING,
} DetectionOutcome;

/* What settled the outcome. The table in detection.c has the outcome and the words for each. */
typedef enum DetectionBasis {
    BASIS_NO_CLUE,
    BASIS_OTHER_VALUES,

    BASIS_MANIFEST,
    BASIS_ID_IN_PATH,
    BASIS_FILE_NAME,
    BASIS_FOLDER_NAME,
    BASIS_LINK_IN_SOURCE,
    BASIS_LINK_IN_README,
    BASIS_PARAMETERS,
    BASIS_ONLY_ASSIGNMENT,
    BASIS_TITLE_IN_COMMENT,
    BASIS_README_LIST,
    BASIS_SAME_NUMBER,
    BASIS_README_EXAMPLES,
    BASIS_SUBMITTED_README_EXAMPLES,

    BASIS_OTHER_SITE_IN_PATH,
    BASIS_OTHER_SITE_LINK,
    BASIS_OTHER_SITE_PROGRAM,

    BASIS_UNKNOWN_ID,
    BASIS_UNKNOWN_TITLE,
    BASIS_UNCONFIRMED_TITLE,
    BASIS_UNKNOWN_NAME,
    BASIS_OTHER_TITLE,

    BASIS_TWO_PROBLEMS,
    BASIS_ID_OF_TWO_SITES,
    BASIS_PATH_AGAINST_LINK,
} DetectionBasis;

/* Borrows from the catalog, and from the request that it answers. */
typedef struct Detection {
    DetectionOutcome outcome;
    DetectionBasis basis;
    const CatalogEntry *entry;     /* NULL unless one of the catalog's problems was detected */
    char id[ID_BYTES];             /* the site's id that the clues gave, or "" */
    const char *name, *other_name; /* the problems or the site that the basis is about, or NULL */
    char stale_link[ID_BYTES];     /* the id of a link that the other clues outweighed, or "" */
    /* What the path names, when a link disagrees and is not stale: a problem of the catalog, or
     * else an id that it lacks. Otherwise NULL and "". */
    const char *path_name;
    char path_id[ID_BYTES];
    bool tried_parameters; /* the path and the links did not settle it */
} Detection;

/* Sets the basis, and the outcome that follows from it. */
void detection_set_basis(Detection *detection, DetectionBasis basis);
/* Whether the link in the source disagreed with another clue, whichever of them won. */
bool detection_has_conflict(const Detection *detection);
/* In the current locale, to free: the clue, as in "the file's name", or else a clause that says why
 * no problem was detected. A clue that was outweighed is mentioned after it. */
NEVER_NULL char *detection_describe(const Detection *detection);
/* Makes that clause an error's message, as bad input. Returns false. */
bool detection_fail(const Detection *detection, Error *error);
