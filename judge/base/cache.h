/* Folders of results that can be made again, kept under $XDG_CACHE_HOME/judge by key.
 *
 * An entry appears whole or not at all, is checked for damage when opened, and is not evicted while
 * open. Processes and threads that want the same missing entry make it once. Where the cache cannot
 * be written, entries are made in temporary folders. One that is too large for the cache lasts only
 * until it is closed. */
#pragma once

#include "base/error.h"
#include "base/hash.h"

typedef struct CacheEntry CacheEntry;

typedef enum CacheFilled {
    CACHE_FAILED,
    CACHE_KEEP,
    CACHE_KEEP_SHARED, /* serves every solution, so it is evicted last */
    CACHE_USE_ONCE,    /* for this caller only, because another try might give something else */
} CacheFilled;

/* Writes an entry's files into the empty `folder`, which is renamed afterwards. */
typedef CacheFilled (*CacheFill)(const char *folder, void *context, Error *error);

/* --no-cache: from now on entries are made afresh, and last no longer than the process. */
void cache_disable(void);
/* Whether entries outlive the process: false after cache_disable, or with nowhere to write. */
bool cache_is_persistent(void);

/* Opens the entry, calling `fill` first if it is missing or damaged. NULL on failure. */
CacheEntry *cache_open(const Digest *key, CacheFill fill, void *context, Error *error);
/* Opens the entry if it exists and is undamaged; otherwise NULL. */
CacheEntry *cache_find(const Digest *key);
/* The entry's resolved path. Nothing may write there. */
const char *cache_folder(const CacheEntry *entry);
/* Whether an open entry is still undamaged. */
bool cache_is_intact(const CacheEntry *entry);
void cache_close(CacheEntry *entry);
