#include "base/cache.h"

#include "base/cache_cap.h"
#include "base/cache_store.h"
#include "base/file.h"
#include "base/path.h"
#include "base/temp.h"

#include <errno.h>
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
    if (!folder_has_room(folder, MIN_FREE_BYTES))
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
    cap_clear_abandoned(home);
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

/* Moves a draft to a name that no key leads to. */
static bool keep_until_closed(CacheEntry *entry, const char *draft) {
    free(entry->folder);
    entry->folder = xasprintf("%s-once-XXXXXX", draft);
    entry->temporary = mkdtemp(entry->folder) != NULL;
    return entry->temporary && rename(draft, entry->folder) == 0;
}

/* Returns false with errno set. */
static bool store_draft(const char *root, CacheEntry *entry, const char *draft,
                        CacheFilled filled) {
    bool shared = filled == CACHE_KEEP_SHARED;
    AUTO_FREE char *mark = path_join(draft, SHARED_MARK);
    uint64_t bytes;
    Error ignored;
    if ((shared && !file_write(mark, "", 0, &ignored)) || !checksum_write(draft, &bytes))
        return false;
    if (filled == CACHE_USE_ONCE || !cap_admits(bytes, shared))
        return keep_until_closed(entry, draft);
    if (!folder_remove(entry->folder) || rename(draft, entry->folder) != 0)
        return false;
    cap_add_entry(root, bytes);
    return true;
}

static bool make_entry(const char *root, CacheEntry *entry, CacheFill fill, void *context,
                       Error *error) {
    AUTO_FREE char *work = path_join(root, WORK_FOLDER);
    AUTO_TEMP char *draft = xasprintf("%s/%s.draft", work, path_name(entry->folder));
    if ((mkdir(work, 0700) != 0 && errno != EEXIST) || !folder_remove(draft) ||
        mkdir(draft, 0700) != 0)
        return fail_system(error, "cannot make %s (try --no-cache)",
                           "%s 폴더를 만들 수 없습니다 (--no-cache 옵션을 써 보세요)", draft);
    CacheFilled filled = fill(draft, context, error);
    return filled != CACHE_FAILED &&
           (store_draft(root, entry, draft, filled) ||
            fail_system(error, "cannot write %s (try --no-cache)",
                        "%s 폴더에 쓸 수 없습니다 (--no-cache 옵션을 써 보세요)", entry->folder));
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
    return checksum_matches(entry->folder);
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
