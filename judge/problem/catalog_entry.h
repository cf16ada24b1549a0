/* What is known of a problem before it is opened: enough to list it and to find it. */
#pragma once

#include "problem/folder_index.h"
#include "problem/problem.h"

#include <stdint.h>

typedef enum ProblemOrigin {
    ORIGIN_JUDGE_PATH,
    ORIGIN_LOCAL,
    ORIGIN_BUNDLED,
    ORIGIN_IMPORTED
} ProblemOrigin;

/* The name, the title or an alias of a problem, folded as name.h describes. It is not a number. */
typedef struct EntryName {
    char *text;
    size_t size;
    uint64_t pair_bits; /* name_pair_bits of the text */
} EntryName;

typedef struct CatalogEntry {
    char *folder;
    char *name;
    char *title;
    List aliases;
    EntryName *names; /* all that it goes by; one with a tag, "[1차] 캐시", also without it */
    size_t name_count;
    Tags tags;
    Signature signature;
    bool types_inferred;
    ProblemOrigin origin;
    size_t search_order; /* the index, in look-up order, of the folder of problems that holds it */
    /* It is bundled, and lacks "lenient_detection". The user never asked for it, so it is matched
     * only on firm evidence, and only when none of the other entries fits as well. */
    bool cautious;
    char *gives_way_to; /* the name of another copy of the problem that is used instead, or NULL */
} CatalogEntry;

/* Copies what an entry holds of a problem that has a folder. */
CatalogEntry catalog_entry_make(const Problem *problem, ProblemOrigin origin);
void catalog_entry_free(CatalogEntry *entry);
/* The site's id for the problem, or NULL. */
const char *catalog_entry_id(const CatalogEntry *entry);
/* Whether this is exactly its name or one of its aliases. */
bool catalog_entry_has_id(const CatalogEntry *entry, const char *id);
/* Whether this is its name, its title or an alias, in any case and spacing. */
bool catalog_entry_is_called(const CatalogEntry *entry, const char *word);
/* The same, where the entry's name or the word may have a tag that the other lacks. */
bool catalog_entry_is_called_but_for_tag(const CatalogEntry *entry, const char *word);
/* Whether both go by some name that is not an id. */
bool catalog_entries_share_name(const CatalogEntry *a, const CatalogEntry *b);
/* Asks for the problems that go by its name, its title or one of its aliases. */
void catalog_entry_add_names(const CatalogEntry *entry, ProblemQuery *query);
