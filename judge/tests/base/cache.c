#include "base/cache.h"
#include "base/parallel.h"
#include "tests/harness/harness.h"

#include "base/file.h"
#include "base/path.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Filler {
    size_t bytes;
    CacheFilled answer;
    atomic_int calls;
} Filler;

static CacheFilled fill(const char *folder, void *context, Error *error) {
    Filler *filler = context;
    AUTO_FREE char *path = path_join(folder, "content");
    AUTO_FREE char *content = memset(xmalloc(filler->bytes), 'x', filler->bytes);
    filler->calls++;
    return file_write(path, content, filler->bytes, error) ? filler->answer : CACHE_FAILED;
}

static CacheEntry *obtain(int number, Filler *filler) {
    Digest key = hash_bytes(&number, sizeof number);
    Error error;
    CacheEntry *entry = cache_open(&key, fill, filler, &error);
    if (!entry)
        ck_abort_msg("%s", error_message(&error));
    return entry;
}

static void obtain_and_close(void *filler, int worker) {
    (void)worker;
    cache_close(obtain(1, filler));
}

static long kilobytes_in_cache(void) {
    return strtol(SHELL("du -sk \"$XDG_CACHE_HOME\"")->out, NULL, 10);
}

TEST(an_entry_wanted_by_many_is_made_once) {
    Filler filler = {.bytes = 100, .answer = CACHE_KEEP};
    use_own_cache();
    parallel_run(8, obtain_and_close, &filler);
    ck_assert_int_eq(filler.calls, 1);
}

TEST(a_damaged_entry_is_made_again) {
    Filler filler = {.bytes = 3, .answer = CACHE_KEEP};
    use_own_cache();
    CacheEntry *entry = obtain(1, &filler);
    const char *content = write_file(textf("%s/content", cache_folder(entry)), "xyx");
    cache_close(entry);
    cache_close(obtain(1, &filler));
    ck_assert_int_eq(filler.calls, 2);
    ck_assert_str_eq(read_file(content), "xxx");
}

TEST(an_entry_for_one_use_is_not_kept) {
    Filler filler = {.bytes = 3, .answer = CACHE_USE_ONCE};
    use_own_cache();
    CacheEntry *entry = obtain(1, &filler);
    const char *content = textf("%s/content", cache_folder(entry));
    ck_assert_str_eq(read_file(content), "xxx");
    cache_close(entry);
    ck_assert(!file_exists(content));
    cache_close(obtain(1, &filler));
    ck_assert_int_eq(filler.calls, 2);
}

TEST(the_cap_evicts_old_entries_but_not_open_ones) {
    Filler filler = {.bytes = 100 << 10, .answer = CACHE_KEEP};
    use_own_cache();
    setenv("JUDGE_CACHE_MB", "1", true);
    CacheEntry *held = obtain(0, &filler);
    for (int number = 1; number <= 40; number++)
        cache_close(obtain(number, &filler));
    ck_assert(file_exists(textf("%s/content", cache_folder(held))));
    cache_close(held);
    ck_assert_int_le(kilobytes_in_cache(), 1024 + 16);
    filler.calls = 0;
    cache_close(obtain(40, &filler));
    ck_assert_int_eq(filler.calls, 0);
    cache_close(obtain(1, &filler));
    ck_assert_int_eq(filler.calls, 1);
}

static bool is_cached(int number) {
    Digest key = hash_bytes(&number, sizeof number);
    CacheEntry *entry = cache_find(&key);
    cache_close(entry);
    return entry != NULL;
}

TEST(an_entry_too_large_to_keep_is_used_and_displaces_nothing) {
    Filler small = {.bytes = 100, .answer = CACHE_KEEP};
    Filler huge = {.bytes = 2 << 20, .answer = CACHE_KEEP};
    use_own_cache();
    setenv("JUDGE_CACHE_MB", "1", true);
    cache_close(obtain(1, &small));
    CacheEntry *entry = obtain(2, &huge);
    ck_assert(cache_is_intact(entry));
    /* Without its total, the cache is measured again. */
    assert_status(SHELL(": >\"$XDG_CACHE_HOME/judge/ledger\""), 0);
    cache_close(obtain(3, &small));
    cache_close(entry);
    ck_assert(is_cached(1) && !is_cached(2));
    ck_assert_int_lt(kilobytes_in_cache(), 1024);
}

TEST(large_entries_displace_neither_shared_nor_small_ones) {
    Filler shared = {.bytes = 10 << 20, .answer = CACHE_KEEP_SHARED};
    Filler small = {.bytes = 100, .answer = CACHE_KEEP};
    Filler large = {.bytes = 1200 << 10, .answer = CACHE_KEEP};
    use_own_cache();
    setenv("JUDGE_CACHE_MB", "16", true);
    cache_close(obtain(0, &shared));
    cache_close(obtain(1, &small));
    for (int number = 2; number <= 12; number++)
        cache_close(obtain(number, &large));
    ck_assert(is_cached(0) && is_cached(1) && !is_cached(2) && is_cached(12));
    ck_assert_int_le(kilobytes_in_cache(), 16 << 10);

    assert_status(SHELL("touch -d '40 days ago' $(dirname \"$XDG_CACHE_HOME\"/judge/*/.shared)"),
                  0);
    for (int number = 13; number <= 17; number++)
        cache_close(obtain(number, &large));
    ck_assert(!is_cached(0));
}

TEST(what_a_killed_judge_had_open_is_removed_by_the_next) {
    Filler huge = {.bytes = 2 << 20, .answer = CACHE_USE_ONCE};
    use_own_cache();
    pid_t child = fork();
    if (child == 0)
        _exit(obtain(1, &huge) == NULL);
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    ck_assert_int_gt(kilobytes_in_cache(), 2048);
    ck_assert(!is_cached(1));
    ck_assert_int_lt(kilobytes_in_cache(), 1024);
}
