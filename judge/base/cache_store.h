/* The cache on disk, for cache.c alone.
 *
 *   <root>/<key>/        an entry, with its seal in `.seal`
 *   <root>/<key>.draft/  an entry being made
 *   <root>/ledger        the total size; its bytes also serve as locks, two for each key */
#pragma once

#include "base/hash.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum StoreLock {
    LOCK_USE,  /* shared by the entry's users; eviction needs it alone */
    LOCK_MAKE, /* held by the one who makes the entry */
} StoreLock;

/* A new descriptor for the ledger, or -1. Closing it releases its locks. */
int store_open_ledger(const char *root);
bool store_lock(int ledger, const char *key, StoreLock lock);
void store_unlock(int ledger, const char *key, StoreLock lock);

/* Records what a finished draft holds, and gives its size on disk. */
bool store_seal(const char *folder, uint64_t *bytes);
/* Whether a folder still holds what was sealed. */
bool store_is_whole(const char *folder);

/* Adds to the total, and past the cap evicts the entries that were used longest ago. */
void store_account(const char *root, uint64_t bytes);
