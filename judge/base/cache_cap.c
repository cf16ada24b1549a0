#include "base/cache_cap.h"

#include "base/cache_store.h"
#include "base/file.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    DEFAULT_CAP_MB = 2048,
    MIN_ENTRIES_IN_CAP = 8,
    LARGE_BYTES = 1 << 20,
    STALE_SECONDS = 30 * 24 * 3600,
};

/* Entries are evicted in this order, and within a rank the one used longest ago goes first. A run
 * of large builds therefore displaces only other large builds. */
typedef enum EvictionRank { RANK_STALE, RANK_LARGE, RANK_SMALL, RANK_SHARED } EvictionRank;

typedef struct EvictionCandidate {
    const char *name;
    uint64_t bytes;
    double last_used;
    EvictionRank rank;
} EvictionCandidate;

static uint64_t cap_bytes(void) {
    const char *setting = getenv("JUDGE_CACHE_MB");
    long megabytes = setting ? strtol(setting, NULL, 10) : 0;
    return (uint64_t)(megabytes > 0 && megabytes < 1L << 40 ? megabytes : DEFAULT_CAP_MB) << 20;
}

bool cap_admits(uint64_t bytes, bool shared) {
    return bytes <= cap_bytes() / (shared ? 1 : MIN_ENTRIES_IN_CAP);
}

static bool starts_with_key(const char *name) {
    return strspn(name, "0123456789abcdef") == KEY_LENGTH;
}

static EvictionRank rank_of(const char *path, const EvictionCandidate *candidate) {
    AUTO_FREE char *mark = path_join(path, SHARED_MARK);
    if (candidate->last_used < (double)(time(NULL) - STALE_SECONDS))
        return RANK_STALE;
    if (file_exists(mark))
        return RANK_SHARED;
    return candidate->bytes > LARGE_BYTES ? RANK_LARGE : RANK_SMALL;
}

static bool read_candidate(const char *root, const char *name, EvictionCandidate *candidate) {
    AUTO_FREE char *path = path_join(root, name);
    struct stat status;
    if (!starts_with_key(name) || lstat(path, &status) != 0)
        return false;
    candidate->name = name;
    candidate->last_used = (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / 1e9;
    entry_add_size(path, &candidate->bytes);
    candidate->rank = rank_of(path, candidate);
    return true;
}

static int by_eviction_order(const void *a, const void *b) {
    const EvictionCandidate *first = a, *second = b;
    if (first->rank != second->rank)
        return first->rank < second->rank ? -1 : 1;
    return (first->last_used > second->last_used) - (first->last_used < second->last_used);
}

/* Returns the size of what is left. Evicting scans the whole cache, so to make that rare it frees a
 * quarter of the room that the shared entries leave. Those go only if they pass the cap. */
static uint64_t evict(const char *root, int ledger, uint64_t cap) {
    AUTO_LIST names = {0};
    Error ignored;
    folder_list(root, &names, &ignored);
    AUTO_FREE EvictionCandidate *candidates = xcalloc(names.count, sizeof *candidates);
    size_t count = 0;
    uint64_t total = 0, shared = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (!read_candidate(root, names.items[i], &candidates[count]))
            continue;
        total += candidates[count].bytes;
        shared += candidates[count].rank == RANK_SHARED ? candidates[count].bytes : 0;
        count++;
    }
    if (total <= cap)
        return total;
    uint64_t goal = shared < cap ? cap - (cap - shared) / 4 : cap;
    qsort(candidates, count, sizeof *candidates, by_eviction_order);
    for (size_t i = 0; i < count && total > (candidates[i].rank == RANK_SHARED ? cap : goal); i++)
        if (entry_remove_if_unused(root, candidates[i].name, ledger))
            total -= candidates[i].bytes;
    return total;
}

void cap_add_entry(const char *root, uint64_t bytes) {
    AUTO_CLOSE int ledger = ledger_open(root);
    if (ledger < 0 || !ledger_lock_total(ledger))
        return;
    uint64_t total = 0, cap = cap_bytes();
    bool known = pread(ledger, &total, sizeof total, 0) == sizeof total && total <= cap;
    total += bytes;
    if (!known || total > cap)
        total = evict(root, ledger, cap);
    if (pwrite(ledger, &total, sizeof total, 0) != sizeof total)
        return; /* a later caller that finds no total scans the cache */
}

void cap_clear_abandoned(const char *root) {
    AUTO_FREE char *work = path_join(root, WORK_FOLDER);
    AUTO_LIST names = {0};
    Error ignored;
    if (!folder_list(work, &names, &ignored) || names.count == 0)
        return;
    AUTO_CLOSE int ledger = ledger_open(root);
    for (size_t i = 0; i < names.count; i++)
        if (starts_with_key(names.items[i]))
            entry_remove_if_unused(work, names.items[i], ledger);
}
