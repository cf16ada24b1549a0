/* The cache on disk, for cache.c and cache_cap.c alone.
 *
 *   <root>/<key>/   an entry, with the checksum of its files in `.seal`
 *   <root>/work/    entries that are being made or are for one use, each named <key>.<suffix>.
 *                   They do not count towards the cap
 *   <root>/ledger   the total size of the entries. It is also the lock file: byte 0 guards the
 *                   total, and each key maps to two offsets, one for each EntryLock */
#pragma once

#include "base/hash.h"

#include <stdbool.h>
#include <stdint.h>

#define WORK_FOLDER "work"
#define SHARED_MARK ".shared" /* an empty file in a CACHE_KEEP_SHARED entry */

enum { KEY_LENGTH = sizeof(Digest) - 1 };

typedef enum EntryLock {
    LOCK_USE,  /* shared by the entry's users; eviction takes it exclusively */
    LOCK_MAKE, /* held while the entry is being made */
} EntryLock;

/* A new descriptor for the ledger, or -1. Closing it releases its locks. */
int ledger_open(const char *root);
bool ledger_lock(int ledger, const char *key, EntryLock lock);
void ledger_unlock(int ledger, const char *key, EntryLock lock);
bool ledger_lock_total(int ledger);

/* Writes a finished draft's checksum into it, and gives its size on disk. */
bool checksum_write(const char *folder, uint64_t *bytes);
/* Whether a folder's files still match its checksum. */
bool checksum_matches(const char *folder);
/* Adds the size of a folder's tree on disk. */
void entry_add_size(const char *folder, uint64_t *bytes);
/* Removes what has this name in `folder`, unless the entry whose key starts the name is open. */
bool entry_remove_if_unused(const char *folder, const char *name, int ledger);
