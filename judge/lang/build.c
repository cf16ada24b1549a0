/* Running compilers, and the cache entries that builds share. */
#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "lang/support.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { COMPILE_SECONDS = 60, SHARED_COMPILE_SECONDS = 300, COMPILE_MB = 2048, MESSAGES_MB = 4 };

/* What a compiler says when the machine, not the solution, is at fault. */
static const char *const shortages[] = {
    "No space left on device", "Disk quota exceeded",
    "Too many open files",     "Resource temporarily unavailable",
    "Read-only file system",   "Cannot allocate memory",
    "cannot execute",          "error while loading shared",
    "cannot find 'ld'",        NULL};

/* Failures that may go away without a change to the solution, as when a header gets installed. */
static const char *const passing_troubles[] = {"fatal error", "internal compiler error",
                                               "cannot find -l", "terminated with signal", NULL};

static const char *find_any(const char *text, const char *const *phrases) {
    while (*phrases && !strstr(text, *phrases))
        phrases++;
    return *phrases;
}

/* A solution can put any words in a message about itself, and in the lines quoted from it. */
static bool reports_shortage(const Build *build) {
    AUTO_LIST lines = {0};
    list_split(&lines, buffer_text(&build->output), "\n");
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i], *phrase = find_any(line, shortages);
        bool about_solution = line[0] == ' ' || (strncasecmp(line, "solution.", 9) == 0 &&
                                                 !strstr(line, "fatal error"));
        if (phrase && !about_solution && !(build->source && strstr(build->source, phrase)))
            return true;
    }
    return false;
}

static void explain_limit(Build *build, const Run *run) {
    Buffer *out = &build->output;
    if (run->excess == EXCESS_CPU || run->excess == EXCESS_WAITING)
        buffer_printf(out,
                      TR("The compiler was stopped after %d s.\n",
                         "컴파일이 %d초 안에 끝나지 않아 중단했습니다.\n"),
                      COMPILE_SECONDS);
    else if (run->excess == EXCESS_MEMORY)
        buffer_printf(out,
                      TR("The compiler was stopped at %d MB of memory.\n",
                         "컴파일러가 메모리를 %dMB 넘게 써서 중단했습니다.\n"),
                      COMPILE_MB);
    else
        buffer_puts(out, TR("The compiler was stopped: it wrote too much, or was killed.\n",
                            "컴파일러가 너무 많이 출력했거나 강제로 종료되었습니다.\n"));
}

bool build_compile(Build *build, Plan *plan, Error *error) {
    plan->profile = PROFILE_COMPILE;
    plan->host = HOST_EXECS;
    plan->folder = build->folder;
    if (plan->stack_mb == 0)
        plan->stack_mb = 64;
    list_extend(&plan->readable, &build->toolchain->readable);
    for (size_t i = 0; i < build->holds.count; i++)
        list_add(&plan->readable, cache_folder(build->holds.entries[i]));
    Budget budget = {.cpu_ms = (build->source ? COMPILE_SECONDS : SHARED_COMPILE_SECONDS) * 1e3,
                     .memory_kb = (long)COMPILE_MB << 10,
                     .output_bytes = (size_t)MESSAGES_MB << 20};
    AUTO(run_free) Run run = {0};
    bool ran = sandbox_run(plan, budget, &run, error);
    plan_free(plan);
    buffer_add(&build->output, run.out.data, run.out.size);
    buffer_add(&build->output, run.err.data, run.err.size);
    if (!ran || (run.excess == EXCESS_NONE && run.signal == 0 && run.exit_code == 0))
        return ran;
    build->failed = true;
    if (run.exit_code == 127 || reports_shortage(build))
        return fail_judge(error, "the compiler could not do its work: %.1500s",
                          buffer_text(&build->output));
    if (run.excess != EXCESS_NONE || run.signal != 0)
        explain_limit(build, &run);
    build->unsettled = run.excess != EXCESS_NONE || run.signal != 0 ||
                       find_any(buffer_text(&build->output), passing_troubles);
    return true;
}

bool build_write(const Build *build, const char *name, const Buffer *content, Error *error) {
    AUTO_FREE char *path = path_join(build->folder, name);
    return file_write(path, content->data, content->size, error);
}

void build_remove(const Build *build, const char *name) {
    AUTO_FREE char *path = path_join(build->folder, name);
    folder_remove(path);
}

typedef struct Shared {
    const Toolchain *toolchain;
    const char *name;
    bool (*make)(Build *build, Error *error);
} Shared;

static CacheFilled fill_shared(const char *folder, void *context, Error *error) {
    const Shared *shared = context;
    Build build = {.toolchain = shared->toolchain, .folder = folder};
    bool made = shared->make(&build, error) &&
                (!build.failed || fail_judge(error, "cannot prepare %s: %.1500s", shared->name,
                                             buffer_text(&build.output)));
    holds_release(&build.holds);
    buffer_free(&build.output);
    return made ? CACHE_KEEP : CACHE_FAILED;
}

const char *holds_shared(Holds *holds, const Toolchain *toolchain, const char *name,
                         bool (*make)(Build *build, Error *error), Error *error) {
    Hash hash;
    toolchain_begin_key(toolchain, &hash);
    hash_add_text(&hash, "shared");
    hash_add_text(&hash, name);
    Digest key = hash_end(&hash);
    Shared shared = {toolchain, name, make};
    CacheEntry *entry = cache_open(&key, fill_shared, &shared, error);
    if (!entry)
        return NULL;
    *ARRAY_PUSH(holds->entries, holds->count) = entry;
    return cache_folder(entry);
}

void holds_release(Holds *holds) {
    for (size_t i = 0; i < holds->count; i++)
        cache_close(holds->entries[i]);
    free(holds->entries);
    *holds = (Holds){0};
}
