#include "workflow/grade/resume.h"

#include "base/file.h"
#include "base/path.h"
#include "base/temp.h"
#include "lang/solution_build.h"
#include "result/serialize.h"

#include <sys/resource.h>
#include <sys/stat.h>

static const char FILE_NAME[] = "result.json";

static bool add_file_identity(Hash *hash, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    hash_add(hash, facts, sizeof facts);
    return true;
}

/* A solution that is refused memory, a thread or a file may carry on and give another answer. */
static void add_inherited_limits(Hash *hash) {
    static const int RESOURCES[] = {RLIMIT_AS,    RLIMIT_DATA,   RLIMIT_STACK, RLIMIT_NPROC,
                                    RLIMIT_FSIZE, RLIMIT_NOFILE, RLIMIT_CPU};
    for (size_t i = 0; i < COUNT_OF(RESOURCES); i++) {
        struct rlimit limit = {0};
        getrlimit(RESOURCES[i], &limit);
        hash_add(hash, &limit, sizeof limit);
    }
}

bool resume_key(const Digest *problem, const Source *source, size_t budget, bool warm,
                Digest *key) {
    Error ignored;
    const Toolchain *toolchain = language_toolchain(source->language, &ignored);
    if (toolchain == NULL || !cache_is_persistent())
        return false;
    Digest libraries = solution_libraries_digest(toolchain);
    AUTO_LIST texts = {0};
    LIST_ADD(&texts, "graded", problem->hex, libraries.hex, source->language->name, source->path);
    list_add(&texts, warm && source->language->can_stay_warm ? "warm" : "fresh");
    sandbox_layer_names(&texts);
    Hash hash;
    hash_begin(&hash);
    for (size_t i = 0; i < texts.count; i++)
        hash_add_text(&hash, texts.items[i]);
    add_inherited_limits(&hash);
    hash_add(&hash, &budget, sizeof budget);
    hash_add(&hash, buffer_text(&source->bytes), source->bytes.size);
    AUTO_FREE char *drivers = path_resource("stamp");
    bool known = add_file_identity(&hash, "/proc/self/exe") && add_file_identity(&hash, drivers);
    *key = hash_end(&hash);
    return known;
}

Result *resume_find(const Digest *key) {
    CacheEntry *entry = cache_find(key);
    if (entry == NULL)
        return NULL;
    AUTO_FREE char *path = path_join(cache_folder(entry), FILE_NAME);
    Error ignored;
    AUTO_JSON *json = json_read_file(path, &ignored);
    cache_close(entry);
    return json ? result_from_json(json, &ignored) : NULL;
}

/* Whether nothing but the solution can have caused this verdict. An exception or a crash can come
 * from a missing module, a refused thread or a signal from outside, and looks the same as any
 * other. */
static bool is_solutions_own(const CaseResult *entry) {
    const json_t *reason = entry->failure ? entry->failure->reason : NULL;
    switch (entry->verdict) {
    case VERDICT_AC:
    case VERDICT_WA:
    case VERDICT_OLE:
        return true;
    case VERDICT_RE:
        return reason_is(reason, REASON_STACK_OVERFLOW);
    case VERDICT_MLE:
        return reason_is(reason, REASON_MEMORY_LIMIT);
    case VERDICT_TLE:
        /* A call that has a time did return, so it was only just over the limit. */
        return reason_is(reason, REASON_TIME_LIMIT) && entry->call_ms == 0;
    default:
        return false;
    }
}

static bool scratch_has_room(void) {
    Error ignored;
    AUTO_TEMP char *scratch = temp_folder_new(&ignored);
    return scratch && folder_has_room(scratch, (size_t)MAX_SCRATCH_MB << 20);
}

static CacheFilled write_nothing(const char *folder, void *context, Error *error) {
    (void)folder, (void)context, (void)error;
    return CACHE_KEEP;
}

/* A busy machine adds to CPU time, so timeouts are believed only once a second grading has had them
 * on the same cases. An empty entry records the first. True when there are none. */
static bool confirm_timeouts(const Digest *key, const Result *result) {
    AUTO_BUFFER timeouts = {0};
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].verdict == VERDICT_TLE &&
            result_counts_case(result, &result->cases[i]))
            buffer_printf(&timeouts, "%zu ", i);
    if (timeouts.size == 0)
        return true;
    buffer_puts(&timeouts, key->hex);
    Digest record = hash_bytes(timeouts.data, timeouts.size);
    CacheEntry *earlier = cache_find(&record);
    bool confirmed = earlier != NULL;
    Error ignored;
    cache_close(confirmed ? earlier : cache_open(&record, write_nothing, NULL, &ignored));
    return confirmed;
}

/* A CE is left to the cache of builds, which knows whether it would happen again. A challenge
 * decides nothing, so it may fail in any way but a JE. */
static bool is_repeatable(const Digest *key, const Result *result) {
    if (result_is_unbuilt(result))
        return false;
    for (size_t i = 0; i < result->case_count; i++)
        if (result->cases[i].verdict == VERDICT_JE ||
            (result_counts_case(result, &result->cases[i]) && !is_solutions_own(&result->cases[i])))
            return false;
    return (result->verdict == VERDICT_AC || scratch_has_room()) && confirm_timeouts(key, result);
}

static CacheFilled write_result(const char *folder, void *context, Error *error) {
    const Buffer *text = context;
    AUTO_FREE char *path = path_join(folder, FILE_NAME);
    return file_write(path, text->data, text->size, error) ? CACHE_KEEP : CACHE_FAILED;
}

void resume_keep(const Digest *key, const Result *result) {
    if (!is_repeatable(key, result))
        return;
    AUTO_JSON *json = result_to_json(result);
    AUTO_BUFFER text = {0};
    json_write(&text, json);
    Error ignored;
    cache_close(cache_open(key, write_result, &text, &ignored));
}
