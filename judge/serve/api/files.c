/* A solution's file in FOLDER. The request gives a problem and a language, and never a path. */
#include "serve/api/handlers.h"

#include "base/path.h"
#include "serve/api/fields.h"
#include "workflow/solution_file.h"
#include "workflow/starter.h"

#include <stdlib.h>

typedef struct FileTarget {
    Starter starter;
    char *name; /* below FOLDER */
    char *path;
} FileTarget;

static void target_free(FileTarget *target) {
    starter_free(&target->starter);
    free(target->name);
    free(target->path);
}

/* The file has the name that `judge new` would give it. */
static bool find_target(ApiCall *call, FileTarget *target, Error *error) {
    const Language *language = call_language(call->last_word, error);
    if (!language || !starter_make(&(StarterRequest){call->problem->folder, language, NULL},
                                   &target->starter, error))
        return false;
    int64_t position;
    if (call->exam.id && !call_find_position(call, &position, error))
        return false;
    AUTO_FREE char *folder = call->exam.id ? exam_folder_name(&call->exam) : xstrdup("");
    target->name = path_join(folder, target->starter.path);
    target->path = call_path(call, target->name, error);
    return target->path != NULL;
}

static json_t *file_to_json(const FileTarget *target, const SolutionFile *file) {
    const Buffer *starter = &target->starter.text;
    const Buffer *text = *file->version.hex ? &file->text : starter;
    return json_pack("{so so ss so ss*}", "path", json_text_or_null(target->name), "text",
                     json_text(buffer_text(text), text->size), "version", file->version.hex,
                     "starter", json_text(buffer_text(starter), starter->size), "encoding",
                     file->encoding);
}

json_t *api_file(ApiCall *call, Error *error) {
    AUTO(target_free) FileTarget target = {0};
    AUTO_SOLUTION_FILE file = {0};
    return find_target(call, &target, error) && solution_file_read(target.path, &file, error)
               ? file_to_json(&target, &file)
               : NULL;
}

json_t *api_save_file(ApiCall *call, Error *error) {
    static const char *const KEYS[] = {"text", "version", NULL};
    AUTO(target_free) FileTarget target = {0};
    AUTO_BUFFER text = {0};
    const char *version = NULL;
    if (!json_check_keys(call->body, KEYS, error) ||
        !call_source_text(call, "text", &text, error) ||
        !field_required_text(call->body, "version", &version, error) ||
        !find_target(call, &target, error))
        return NULL;
    AUTO_SOLUTION_FILE file = {0};
    SaveOutcome outcome = solution_file_save(target.path, &text, version, &file, error);
    if (outcome == SAVE_FAILED)
        return NULL;
    if (outcome == SAVE_DONE)
        return json_pack("{so ss}", "path", json_text_or_null(target.name), "version",
                         file.version.hex);
    call->status = HTTP_CONFLICT;
    return json_pack("{ss so}", "error",
                     TR("the file has changed since it was read, and was left as it is",
                        "파일을 읽은 뒤에 내용이 바뀌어서 그대로 두었습니다"),
                     "file", file_to_json(&target, &file));
}
