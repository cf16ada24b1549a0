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

/* Writes the problem of a page that has an id or a title. A new folder appears all at once. In one
 * from an earlier import, only what the user has not edited changes, and never for types that are
 * less certain. The caller frees `*folder`, also on failure. */
bool store_put(Store *store, const Page *page, const Draft *draft, char **folder, Stored *stored,
               Error *error);
