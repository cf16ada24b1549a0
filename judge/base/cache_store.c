#include "base/cache_store.h"

#include "base/file.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define CHECKSUM_FILE ".seal"

enum {
    /* A larger file, such as a precompiled header, is checked only by its size and time. */
    MAX_HASHED_BYTES = 256 << 10,
};

int ledger_open(const char *root) {
    AUTO_FREE char *path = path_join(root, "ledger");
    return open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
}

/* These locks belong to the descriptor, so they also hold between threads. */
static bool lock_byte(int ledger, off_t byte, short type, bool wait) {
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    while (fcntl(ledger, wait ? F_OFD_SETLKW : F_OFD_SETLK, &range) != 0)
        if (errno != EINTR)
            return false;
    return true;
}

static off_t lock_offset(const char *key, EntryLock lock) {
    char digits[16] = "";
    memcpy(digits, key, sizeof digits - 1);
    return (off_t)(strtoull(digits, NULL, 16) * 2 + 1 + lock);
}

bool ledger_lock(int ledger, const char *key, EntryLock lock) {
    return lock_byte(ledger, lock_offset(key, lock), lock == LOCK_USE ? F_RDLCK : F_WRLCK, true);
}

void ledger_unlock(int ledger, const char *key, EntryLock lock) {
    lock_byte(ledger, lock_offset(key, lock), F_UNLCK, false);
}

bool ledger_lock_total(int ledger) {
    return lock_byte(ledger, 0, F_WRLCK, true);
}

static bool scan_folder(const char *folder, Hash *hash, uint64_t *bytes);

static bool scan_path(const char *path, Hash *hash, uint64_t *bytes) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return false;
    *bytes += (uint64_t)status.st_blocks * 512;
    if (S_ISDIR(status.st_mode))
        return scan_folder(path, hash, bytes);
    if (!hash)
        return true;
    if (!S_ISREG(status.st_mode) || status.st_size > MAX_HASHED_BYTES) {
        int64_t metadata[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
        hash_add(hash, metadata, sizeof metadata);
        return true;
    }
    AUTO_BUFFER content = {0};
    Error ignored;
    if (!file_read(path, MAX_HASHED_BYTES, &content, &ignored))
        return false;
    hash_add(hash, content.data, content.size);
    return true;
}

/* Adds up a tree's size and, unless `hash` is NULL, hashes it. */
static bool scan_folder(const char *folder, Hash *hash, uint64_t *bytes) {
    AUTO_LIST names = {0};
    Error ignored;
    if (!folder_list(folder, &names, &ignored))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        if (hash && strcmp(names.items[i], CHECKSUM_FILE) == 0)
            continue;
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        if (hash)
            hash_add_text(hash, names.items[i]);
        if (!scan_path(path, hash, bytes))
            return false;
    }
    return true;
}

static bool digest_of(const char *folder, Digest *digest, uint64_t *bytes) {
    Hash hash;
    hash_begin(&hash);
    bool read = scan_folder(folder, &hash, bytes);
    *digest = hash_end(&hash);
    return read;
}

bool checksum_write(const char *folder, uint64_t *bytes) {
    AUTO_FREE char *path = path_join(folder, CHECKSUM_FILE);
    Digest digest;
    Error ignored;
    *bytes = 2 * 4096; /* the folder and the checksum file */
    return digest_of(folder, &digest, bytes) && file_write(path, digest.hex, KEY_LENGTH, &ignored);
}

bool checksum_matches(const char *folder) {
    AUTO_FREE char *path = path_join(folder, CHECKSUM_FILE);
    AUTO_BUFFER stored = {0};
    Digest digest;
    uint64_t bytes = 0;
    Error ignored;
    return file_read(path, KEY_LENGTH, &stored, &ignored) && digest_of(folder, &digest, &bytes) &&
           strcmp(buffer_text(&stored), digest.hex) == 0;
}

void entry_add_size(const char *folder, uint64_t *bytes) {
    scan_path(folder, NULL, bytes);
}

bool entry_remove_if_unused(const char *folder, const char *name, int ledger) {
    if (!lock_byte(ledger, lock_offset(name, LOCK_USE), F_WRLCK, false))
        return false;
    AUTO_FREE char *path = path_join(folder, name);
    bool removed = folder_remove(path);
    ledger_unlock(ledger, name, LOCK_USE);
    return removed;
}
