/* Finding problems: in $JUDGE_PATH, ./cases, the bundled ones, then the imported ones. */
#pragma once

#include "problem/problem.h"

typedef enum Origin { ORIGIN_JUDGE_PATH, ORIGIN_LOCAL, ORIGIN_BUNDLED, ORIGIN_IMPORTED } Origin;

typedef struct CatalogEntry {
    char *folder;
    char *name;
    char *title;
    List aliases;
    Signature signature;
    Origin origin;
    size_t place; /* the number of the folder that it was found in, in look-up order */
} CatalogEntry;

typedef struct Catalog {
    CatalogEntry
        *entries; /* in look-up order, without those that an earlier one of the same name hides */
    size_t count;
    List broken; /* a message for each problem.json that could not be read */
} Catalog;

#define AUTO_CATALOG AUTO(catalog_free) Catalog

void catalog_load(Catalog *catalog);
/* The same without ./cases, for when the working folder is not trusted. */
void catalog_load_without_local(Catalog *catalog);
void catalog_free(Catalog *catalog);
/* By name, alias or title. NULL, as bad input, when there is none or more than one. */
const CatalogEntry *catalog_lookup(const Catalog *catalog, const char *word, Error *error);

/* The site's id for the problem, or NULL. */
const char *catalog_entry_id(const CatalogEntry *entry);
bool catalog_entry_has_id(const CatalogEntry *entry, const char *id);
/* Whether a `later` entry that fits the same words as `first` is another problem, and not a copy
 * that `first` takes precedence over. */
bool catalog_entries_compete(const CatalogEntry *first, const CatalogEntry *later);

/* Opens, as problem_open does, the problem with this folder, name, title or alias. For -p. */
Problem *problem_find(const char *word, Error *error);
/* Where `judge import` writes by default; NULL without a home. */
char *catalog_imported_folder(void);
