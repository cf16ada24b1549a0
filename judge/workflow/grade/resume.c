#include "workflow/grade/resume.h"

#include "base/file.h"
#include "base/path.h"
#include "result/serialize.h"

#include <signal.h>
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

bool resume_key(const Digest *problem, const Source *source, size_t budget, Digest *key) {
    Error ignored;
    const Toolchain *toolchain = language_toolchain(source->language, &ignored);
    if (toolchain == NULL || !cache_is_persistent())
        return false;
    AUTO_LIST texts = {0};
    LIST_ADD(&texts, "graded", problem->hex, toolchain->identity.hex, source->language->name,
             source->path);
    sandbox_layer_names(&texts);
    Hash hash;
    hash_begin(&hash);
    for (size_t i = 0; i < texts.count; i++)
        hash_add_text(&hash, texts.items[i]);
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

/* Whether judging again would give the same result. A CE may only mean that the compiler met a
 * limit, which the build cache knows about. These signals may come from the interruption of the
 * judge itself, or from the system running short of memory. */
static bool is_repeatable(const Result *result) {
    for (size_t i = 0; i < result->case_count; i++) {
        const Failure *failure = result->cases[i].failure;
        int number = failure ? failure->signal : 0;
        if (number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGKILL)
            return false;
    }
    return result->verdict != VERDICT_JE && result->verdict != VERDICT_CE;
}

static CacheFilled write_result(const char *folder, void *context, Error *error) {
    const Buffer *text = context;
    AUTO_FREE char *path = path_join(folder, FILE_NAME);
    return file_write(path, text->data, text->size, error) ? CACHE_KEEP : CACHE_FAILED;
}

void resume_keep(const Digest *key, const Result *result) {
    if (!is_repeatable(result))
        return;
    AUTO_JSON *json = result_to_json(result);
    AUTO_BUFFER text = {0};
    json_write(&text, json);
    Error ignored;
    cache_close(cache_open(key, write_result, &text, &ignored));
}
