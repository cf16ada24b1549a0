/* A solution's file in FOLDER. The request gives a problem and a language, and never a path. */
#include "serve/api/handlers.h"

#include "base/path.h"
#include "serve/api/fields.h"
#include "workflow/solution_file.h"
#include "workflow/starter.h"

#include <stdlib.h>

typedef struct FilePlace {
    Starter starter;
    char *name; /* below FOLDER */
    char *path;
} FilePlace;

static void place_free(FilePlace *place) {
    starter_free(&place->starter);
    free(place->name);
    free(place->path);
}

/* The file has the name that `judge new` would give it. */
static bool find_place(ApiCall *call, FilePlace *place, Error *error) {
    const Language *language = call_language(call->last_word, error);
    if (!language || !starter_make(&(StarterRequest){call->problem->folder, language, NULL},
                                   &place->starter, error))
        return false;
    AUTO_FREE char *folder = call->exam.id ? exam_folder_name(&call->exam) : xstrdup("");
    place->name = path_join(folder, place->starter.path);
    place->path = call_path(call, place->name, error);
    return place->path != NULL;
}

static json_t *file_to_json(const FilePlace *place, const SolutionFile *file) {
    const Buffer *starter = &place->starter.text;
    const Buffer *text = *file->version.hex ? &file->text : starter;
    return json_pack("{so so ss so ss*}", "path", json_text_or_null(place->name), "text",
                     json_text(buffer_text(text), text->size), "version", file->version.hex,
                     "starter", json_text(buffer_text(starter), starter->size), "encoding",
                     file->encoding);
}

json_t *api_file(ApiCall *call, Error *error) {
    AUTO(place_free) FilePlace place = {0};
    AUTO_SOLUTION_FILE file = {0};
    return find_place(call, &place, error) && solution_file_read(place.path, &file, error)
               ? file_to_json(&place, &file)
               : NULL;
}

json_t *api_save_file(ApiCall *call, Error *error) {
    static const char *const KEYS[] = {"text", "version", NULL};
    AUTO(place_free) FilePlace place = {0};
    AUTO_BUFFER text = {0};
    const char *version = NULL;
    if (!json_check_keys(call->body, KEYS, error) ||
        !call_source_text(call, "text", &text, error) ||
        !field_required_text(call->body, "version", &version, error) ||
        !find_place(call, &place, error))
        return NULL;
    AUTO_SOLUTION_FILE file = {0};
    SaveOutcome outcome = solution_file_save(place.path, &text, version, &file, error);
    if (outcome == SAVE_FAILED)
        return NULL;
    if (outcome == SAVE_DONE)
        return json_pack("{so ss}", "path", json_text_or_null(place.name), "version",
                         file.version.hex);
    call->status = HTTP_CONFLICT;
    return json_pack("{ss so}", "error",
                     TR("the file has changed since it was read, and was left as it is",
                        "파일을 읽은 뒤에 내용이 바뀌어서 그대로 두었습니다"),
                     "file", file_to_json(&place, &file));
}
