/* The cache on disk, for cache.c alone.
 *
 *   <root>/<key>/        an entry, with the checksum of its files in `.seal`
 *   <root>/<key>.draft/  an entry being made
 *   <root>/ledger        the total size of the entries. It is also the lock file: byte 0 guards
 *                        the total, and each key maps to two offsets, one for each StoreLock */
#pragma once

#include "base/hash.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum StoreLock {
    LOCK_USE,  /* shared by the entry's users; eviction takes it exclusively */
    LOCK_MAKE, /* held while the entry is being made */
} StoreLock;

/* A new descriptor for the ledger, or -1. Closing it releases its locks. */
int store_open_ledger(const char *root);
bool store_lock(int ledger, const char *key, StoreLock lock);
void store_unlock(int ledger, const char *key, StoreLock lock);

/* Writes a finished draft's checksum into it, and gives its size on disk. */
bool store_write_checksum(const char *folder, uint64_t *bytes);
/* Whether a folder's files still match its checksum. */
bool store_is_intact(const char *folder);

/* Adds to the total, and past the cap evicts the entries that were used longest ago. */
void store_add_size(const char *root, uint64_t bytes);
