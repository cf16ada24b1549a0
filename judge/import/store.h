/* Writing imported problems into a folder of problems. */
#pragma once

#include "import/draft.h"
#include "import/page.h"

typedef struct ProblemStore ProblemStore;

typedef enum StoreOutcome {
    STORED_NEW,
    STORED_UPDATED,
    STORED_UNCHANGED,
    STORED_KEPT, /* the user has edited a file, so it was not replaced */
} StoreOutcome;

/* Makes the folder if need be, and locks out other imports until closed. NULL on failure. */
ProblemStore *store_open(const char *folder, Error *error);
void store_close(ProblemStore **store);

/* Fills `signature` from an earlier import of the page, and returns where its types came from.
 * Returns TYPES_INFERRED, and fills nothing, if they were inferred or edited or there is no such
 * import. The page has an id or a title. */
TypeSource store_find_types(const ProblemStore *store, const ProblemPage *page,
                            Signature *signature);

/* Writes the problem of a page that has an id or a title. A new folder appears all at once. In one
 * from an earlier import, only what the user has not edited changes. The caller frees `*folder`,
 * also on failure. */
bool store_put(ProblemStore *store, const ProblemPage *page, const ProblemDraft *draft,
               char **folder, StoreOutcome *stored, Error *error);
