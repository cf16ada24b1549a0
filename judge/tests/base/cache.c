#include "base/cache.h"
#include "base/parallel.h"
#include "tests/harness/harness.h"

#include "base/file.h"
#include "base/path.h"

#include <stdatomic.h>
#include <stdlib.h>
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
    ck_assert_int_le(strtol(SHELL("du -sk \"$XDG_CACHE_HOME\"")->out, NULL, 10), 1024 + 16);
    filler.calls = 0;
    cache_close(obtain(40, &filler));
    ck_assert_int_eq(filler.calls, 0);
    cache_close(obtain(1, &filler));
    ck_assert_int_eq(filler.calls, 1);
}
