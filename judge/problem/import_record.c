#include "problem/import_record.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "problem/manifest.h"

#include <string.h>

static bool has_digest(const char *folder, const char *name, const char *digest) {
    AUTO_FREE char *path = path_join(folder, name);
    AUTO_BUFFER content = {0};
    Error ignored;
    return file_read(path, MAX_CASE_FILE_BYTES, &content, &ignored) &&
           strcmp(hash_bytes(buffer_text(&content), content.size).hex, digest) == 0;
}

/* Any other file, such as a solution that is kept there, matters only if problem.json names it. */
static bool is_read_unasked(const char *name) {
    return name[0] != '.' &&
           (text_ends_with(name, ".cases.json") ||
            (text_starts_with(name, "statement.") && text_ends_with(name, ".md")));
}

bool import_record_exists(const char *folder) {
    AUTO_FREE char *path = path_join(folder, IMPORT_RECORD_NAME);
    return file_exists(path);
}

bool import_record_is_unedited(const char *folder) {
    AUTO_FREE char *path = path_join(folder, IMPORT_RECORD_NAME);
    Error ignored;
    AUTO_JSON *record = json_read_file_up_to(path, MAX_MANIFEST_BYTES, &ignored);
    AUTO_LIST files = {0};
    if (!json_is_string(json_object_get(record, MANIFEST_NAME)) ||
        !folder_list(folder, &files, &ignored))
        return false;
    for (size_t i = 0; i < files.count; i++)
        if (is_read_unasked(files.items[i]) &&
            !json_is_string(json_object_get(record, files.items[i])))
            return false;
    const char *name;
    json_t *digest;
    json_object_foreach (record, name, digest) {
        if (json_is_string(digest) && !has_digest(folder, name, json_string_value(digest)))
            return false;
    }
    return true;
}
