/* The cache on disk, for cache.c alone.
 *
 *   <root>/<key>/        an entry, with the checksum of its files in `.seal`
 *   <root>/<key>.draft/  an entry being made
 *   <root>/ledger        the total size of the entries. It is also the lock file: byte 0 guards
 *                        the total, and each key maps to two offsets, one for each EntryLock */
#pragma once

#include "base/hash.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum EntryLock {
    LOCK_USE,  /* shared by the entry's users; eviction takes it exclusively */
    LOCK_MAKE, /* held while the entry is being made */
} EntryLock;

/* A new descriptor for the ledger, or -1. Closing it releases its locks. */
int ledger_open(const char *root);
bool ledger_lock(int ledger, const char *key, EntryLock lock);
void ledger_unlock(int ledger, const char *key, EntryLock lock);

/* Writes a finished draft's checksum into it, and gives its size on disk. */
bool checksum_write(const char *folder, uint64_t *bytes);
/* Whether a folder's files still match its checksum. */
bool checksum_matches(const char *folder);

/* Adds to the total, and past the cap evicts the entries that were used longest ago. */
void ledger_add_size(const char *root, uint64_t bytes);
