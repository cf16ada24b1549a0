#include "base/cache.h"

#include "base/cache_store.h"
#include "base/file.h"
#include "base/path.h"
#include "base/temp.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

struct CacheEntry {
    char *folder;
    int ledger;     /* holds the entry's LOCK_USE */
    bool temporary; /* removed when closed */
};

/* With less room than this a build would fail half way, so the cache is not used. */
enum { MIN_FREE_BYTES = 1 << 20 };

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static bool disabled, persistent;
static char *chosen_root;

void cache_disable(void) {
    disabled = true;
}

/* Builds are loaded from the cache as code, so its file system must allow that. */
static bool is_usable(const char *folder) {
    struct statvfs system;
    if (statvfs(folder, &system) != 0 || (system.f_flag & ST_NOEXEC) || access(folder, W_OK) != 0)
        return false;
    if (system.f_blocks > 0 && system.f_bavail * system.f_frsize < MIN_FREE_BYTES)
        return false;
    AUTO_CLOSE int ledger = path_is_open_without_privilege(folder) ? ledger_open(folder) : -1;
    return ledger >= 0;
}

static char *persistent_root(void) {
    AUTO_FREE char *home = disabled ? NULL : path_cache_home();
    Error ignored;
    if (!home)
        return NULL;
    /* The cache is private, because grading puts other people's solutions in it. */
    if (!folder_exists(home) && (!folder_make(home, &ignored) || chmod(home, 0700) != 0))
        return NULL;
    return is_usable(home) ? realpath(home, NULL) : NULL;
}

static const char *find_root(Error *error) {
    pthread_mutex_lock(&mutex);
    if (!chosen_root) {
        chosen_root = persistent_root();
        persistent = chosen_root != NULL;
    }
    if (!chosen_root)
        chosen_root = temp_folder_new(error);
    const char *root = chosen_root;
    pthread_mutex_unlock(&mutex);
    return root;
}

bool cache_is_persistent(void) {
    Error ignored;
    return find_root(&ignored) && persistent;
}

static bool lock(const char *root, const CacheEntry *entry, const Digest *key, EntryLock kind,
                 Error *error) {
    return (entry->ledger >= 0 && ledger_lock(entry->ledger, key->hex, kind)) ||
           fail_system(error, "cannot lock the cache in %s (try --no-cache)",
                       "%s 캐시를 잠글 수 없습니다 (--no-cache 옵션을 써 보세요)", root);
}

/* Eviction takes the folder's modification time for its last use. */
static bool touch_if_intact(const CacheEntry *entry) {
    if (!checksum_matches(entry->folder))
        return false;
    utimensat(AT_FDCWD, entry->folder, NULL, 0);
    return true;
}

/* Moves a CACHE_USE_ONCE entry to a name that no key leads to. */
static bool keep_until_closed(CacheEntry *entry, const char *draft, Error *error) {
    char *folder = xasprintf("%s.once-XXXXXX", entry->folder);
    free(entry->folder);
    entry->folder = folder;
    entry->temporary = mkdtemp(folder) != NULL;
    return (entry->temporary && rename(draft, folder) == 0) ||
           fail_system(error, "cannot write %s", "%s 폴더에 쓸 수 없습니다", folder);
}

static bool keep_entry(const char *root, const CacheEntry *entry, const char *draft, Error *error) {
    uint64_t bytes;
    if (!checksum_write(draft, &bytes) || !folder_remove(entry->folder) ||
        rename(draft, entry->folder) != 0)
        return fail_system(error, "cannot write %s (try --no-cache)",
                           "%s 폴더에 쓸 수 없습니다 (--no-cache 옵션을 써 보세요)", entry->folder);
    ledger_add_size(root, bytes);
    return true;
}

static bool make_entry(const char *root, CacheEntry *entry, CacheFill fill, void *context,
                       Error *error) {
    AUTO_TEMP char *draft = xasprintf("%s.draft", entry->folder);
    if (!folder_remove(draft) || mkdir(draft, 0700) != 0)
        return fail_system(error, "cannot make %s (try --no-cache)",
                           "%s 폴더를 만들 수 없습니다 (--no-cache 옵션을 써 보세요)", draft);
    switch (fill(draft, context, error)) {
    case CACHE_KEEP:
        return keep_entry(root, entry, draft, error);
    case CACHE_USE_ONCE:
        return keep_until_closed(entry, draft, error);
    default:
        return false;
    }
}

/* With no `fill`, this only finds the entry. */
CacheEntry *cache_open(const Digest *key, CacheFill fill, void *context, Error *error) {
    const char *root = find_root(error);
    if (!root)
        return NULL;
    CacheEntry *entry = xmalloc(sizeof *entry);
    *entry = (CacheEntry){.folder = path_join(root, key->hex), .ledger = ledger_open(root)};
    bool locked = lock(root, entry, key, LOCK_USE, error);
    bool ready = locked && touch_if_intact(entry);
    if (locked && !ready && fill && lock(root, entry, key, LOCK_MAKE, error)) {
        /* Someone else may have made it during the wait for the lock. */
        ready = touch_if_intact(entry) || make_entry(root, entry, fill, context, error);
        ledger_unlock(entry->ledger, key->hex, LOCK_MAKE);
    }
    if (ready)
        return entry;
    cache_close(entry);
    return NULL;
}

CacheEntry *cache_find(const Digest *key) {
    Error ignored;
    return cache_open(key, NULL, NULL, &ignored);
}

const char *cache_folder(const CacheEntry *entry) {
    return entry->folder;
}

bool cache_is_intact(const CacheEntry *entry) {
    return entry->temporary || checksum_matches(entry->folder);
}

void cache_close(CacheEntry *entry) {
    if (!entry)
        return;
    if (entry->temporary)
        folder_remove(entry->folder);
    close_indirect(&entry->ledger);
    free(entry->folder);
    free(entry);
}
