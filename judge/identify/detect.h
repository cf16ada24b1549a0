/* Working out which problem a file solves. Reads no files: the caller decides what to trust. */
#pragma once

#include "problem/catalog.h"

typedef struct Clues {
    const char *path;          /* as much of it as may name the problem */
    const char *source;        /* the file's text, or NULL */
    const char *readme;        /* the text of the README beside it, or NULL */
    const Signature *declared; /* what the file's `solution` takes, or NULL */
    bool declared_types;       /* false when `declared` holds only names */
} Clues;

typedef enum Detected {
    DETECTED_PROBLEM,
    DETECTED_OTHER_SITE,    /* Baekjoon, SWEA, LeetCode and the like */
    DETECTED_OTHER_PROBLEM, /* the clues name a problem that the catalog lacks */
    DETECTED_AMBIGUOUS,
    DETECTED_NOTHING,
} Detected;

typedef struct Detection {
    Detected outcome;
    const CatalogEntry *entry; /* for DETECTED_PROBLEM */
    char id[24];               /* the site's id that the clues gave, or "" */
    char reason[512]; /* in the current locale: the clue, as in "the file's name", or else a clause
                         that says why not */
} Detection;

/* Tries the path, then a lessons/<id> link, then the parameters. */
Detection problem_detect(const Catalog *catalog, const Clues *clues);
