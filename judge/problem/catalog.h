/* Finding problems: in $JUDGE_PATH, ./cases, the bundled ones, then the imported ones. */
#pragma once

#include "problem/problem.h"

typedef enum ProblemOrigin {
    ORIGIN_JUDGE_PATH,
    ORIGIN_LOCAL,
    ORIGIN_BUNDLED,
    ORIGIN_IMPORTED
} ProblemOrigin;

typedef struct CatalogEntry {
    char *folder;
    char *name;
    char *title;
    List aliases;
    Signature signature;
    bool types_inferred;
    ProblemOrigin origin;
    size_t search_order; /* the index, in look-up order, of the folder of problems that holds it */
} CatalogEntry;

typedef struct Catalog {
    /* In look-up order. A problem is left out if an earlier folder has one of the same name. */
    CatalogEntry *entries;
    size_t count;
    Error *broken; /* one for each problem that could not be read */
    size_t broken_count;
} Catalog;

#define AUTO_CATALOG AUTO(catalog_free) Catalog

void catalog_load(Catalog *catalog);
/* The same without ./cases, for when the working folder is not trusted. */
void catalog_load_without_local(Catalog *catalog);
/* Adds the message of each broken problem. */
void catalog_describe_broken(const Catalog *catalog, List *messages);
void catalog_free(Catalog *catalog);
/* By name, alias or title. NULL, as bad input, when there is none or more than one. */
const CatalogEntry *catalog_lookup(const Catalog *catalog, const char *word, Error *error);

/* The site's id for the problem, or NULL. */
const char *catalog_entry_id(const CatalogEntry *entry);
bool catalog_entry_has_id(const CatalogEntry *entry, const char *id);
/* For two entries that match the same name or title: whether they are different problems, which
 * makes the match ambiguous. Otherwise `later` is a copy, and `first` takes precedence. */
bool catalog_entries_compete(const CatalogEntry *first, const CatalogEntry *later);

/* Opens, as problem_open does, the problem with this folder, name, title or alias. For -p. */
Problem *problem_find(const char *word, Error *error);
/* Where `judge import` writes by default; NULL without a home. */
char *catalog_imported_folder(void);
