/* Writing imported problems into a folder of problems. */
#pragma once

#include "import/draft.h"
#include "import/page.h"

typedef struct Store Store;

typedef enum Stored {
    STORED_NEW,
    STORED_UPDATED,
    STORED_UNCHANGED,
    STORED_KEPT, /* the user's edits stand in the way */
} Stored;

/* Makes the folder if need be, and holds it against other imports until closed. NULL on failure. */
Store *store_open(const char *folder, Error *error);
void store_close(Store **store);

/* Where an earlier import of the page, which has an id or a title, took its types from. Unless
 * that is TYPES_INFERRED, as it also is with no such import or after an edit, fills `signature`. */
TypeSource store_recall(const Store *store, const Page *page, Signature *signature);

/* Writes the problem of a page that has an id or a title. A new folder appears all at once. In one
 * from an earlier import, only what the user has not edited changes. The caller frees `*folder`,
 * also on failure. */
bool store_put(Store *store, const Page *page, const Draft *draft, char **folder, Stored *stored,
               Error *error);
