/* Running compilers, and the cache entries that builds share. */
#include "base/file.h"
#include "base/path.h"
#include "lang/support.h"

#include <stdlib.h>
#include <string.h>

enum { SHARED_COMPILE_SECONDS = 300, MESSAGES_MB = 4 };

/* What a compiler says when the machine is at fault.
 * Not translated: the compiler's words. */
static const char *const RESOURCE_ERRORS[] = {
    "No space left on device", "Disk quota exceeded",
    "Too many open files",     "Resource temporarily unavailable",
    "Read-only file system",   "Cannot allocate memory",
    "cannot execute",          "error while loading shared",
    "cannot find 'ld'",        NULL};

/* Other failures that may go away without a change to the solution.
 * Not translated: the compiler's words. */
static const char *const TRANSIENT_ERRORS[] = {"fatal error",
                                               "internal compiler error",
                                               "cannot find -l",
                                               "terminated with signal",
                                               "out of memory",
                                               "OutOfMemoryError",
                                               "MemoryError",
                                               "Input/output error",
                                               NULL};

/* Passes over indented lines, which quote the source. */
static bool says_any(const Buffer *output, const char *const *phrases) {
    AUTO_LIST lines = {0};
    list_split(&lines, buffer_text(output), "\n");
    for (size_t i = 0; i < lines.count; i++)
        for (size_t j = 0; lines.items[i][0] != ' ' && phrases[j]; j++)
            if (strstr(lines.items[i], phrases[j]))
                return true;
    return false;
}

static CompilerStop stop_cause(const ProcessResult *run) {
    if (run->exceeded == EXCEEDED_CPU || run->exceeded == EXCEEDED_WAITING)
        return COMPILER_OUT_OF_TIME;
    if (run->exceeded == EXCEEDED_MEMORY)
        return COMPILER_OUT_OF_MEMORY;
    return run->exceeded != EXCEEDED_NONE || run->signal ? COMPILER_KILLED : COMPILER_NOT_STOPPED;
}

bool build_compile(Build *build, SandboxSpec *spec, Error *error) {
    spec->profile = PROFILE_COMPILE;
    spec->host = HOST_EXECS;
    spec->folder = build->folder;
    if (spec->stack_mb == 0)
        spec->stack_mb = 64;
    list_extend(&spec->readable, &build->toolchain->readable);
    for (size_t i = 0; i < build->pins.count; i++)
        list_add(&spec->readable, cache_folder(build->pins.entries[i]));
    ProcessLimits limits = {.cpu_ms =
                                (build->source ? COMPILE_SECONDS : SHARED_COMPILE_SECONDS) * 1e3,
                            .memory_kb = (long)COMPILE_MB << 10,
                            .output_bytes = (size_t)MESSAGES_MB << 20};
    AUTO(process_result_free) ProcessResult run = {0};
    bool ran = sandbox_run(spec, limits, &run, error);
    sandbox_spec_free(spec);
    buffer_add(&build->output, run.out.data, run.out.size);
    buffer_add(&build->output, run.err.data, run.err.size);
    if (!ran || (run.exceeded == EXCEEDED_NONE && run.signal == 0 && run.exit_code == 0))
        return ran;
    build->failed = true;
    bool blames_machine = run.exit_code == 127 || says_any(&build->output, RESOURCE_ERRORS);
    /* A solution can make its compiler say anything, so only a shared build is believed. */
    if (blames_machine && !build->source)
        return fail_judge(error, "the compiler could not do its work: %.1500s",
                          "컴파일러가 작업을 마치지 못했습니다: %.1500s",
                          buffer_text(&build->output));
    build->stop = stop_cause(&run);
    build->transient = blames_machine || build->stop != COMPILER_NOT_STOPPED ||
                       says_any(&build->output, TRANSIENT_ERRORS);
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

typedef struct SharedBuild {
    Build build;
    bool (*make)(Build *build, Error *error);
} SharedBuild;

static CacheFilled fill_shared(const char *folder, void *context, Error *error) {
    const SharedBuild *shared = context;
    Build build = shared->build;
    build.folder = folder;
    bool made = shared->make(&build, error) &&
                (!build.failed || fail_judge(error, "cannot prepare %s: %.1500s",
                                             "공용 빌드(%s)를 준비할 수 없습니다: %.1500s",
                                             build.shared_name, buffer_text(&build.output)));
    pins_release(&build.pins);
    buffer_free(&build.output);
    return made ? CACHE_KEEP_SHARED : CACHE_FAILED;
}

const char *pin_shared_build(CachePins *pins, const Toolchain *toolchain, const char *name,
                             bool (*make)(Build *build, Error *error), Error *error) {
    Hash hash;
    toolchain_begin_key(toolchain, &hash);
    hash_add_text(&hash, "shared");
    hash_add_text(&hash, name);
    Digest key = hash_end(&hash);
    SharedBuild shared = {{.toolchain = toolchain, .shared_name = name}, make};
    CacheEntry *entry = cache_open(&key, fill_shared, &shared, error);
    if (!entry)
        return NULL;
    *ARRAY_PUSH(pins->entries, pins->count) = entry;
    return cache_folder(entry);
}

void pins_release(CachePins *pins) {
    for (size_t i = 0; i < pins->count; i++)
        cache_close(pins->entries[i]);
    free(pins->entries);
    *pins = (CachePins){0};
}
