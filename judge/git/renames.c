#include "git/renames.h"

#include "base/json.h"
#include "base/table.h"

#include <string.h>

static bool is_new_to_a_parent(const FileChange *change) {
    for (size_t i = 0; i < change->before_count; i++)
        if (change->after.blob && !change->before[i].blob)
            return true;
    return false;
}

static bool is_edit(const FileChange *change) {
    return change->after.blob && change->before[0].blob &&
           strcmp(change->after.path, change->before[0].path) == 0;
}

static bool adds_what_an_edit_replaced(const FileChange *changes, size_t count) {
    AUTO_JSON *replaced = json_object();
    bool found = false;
    for (size_t i = 0; i < count; i++)
        if (is_edit(&changes[i]))
            table_mark(replaced, changes[i].before[0].blob);
    for (size_t i = 0; i < count && !found; i++)
        found = is_new_to_a_parent(&changes[i]) && json_object_get(replaced, changes[i].after.blob);
    return found;
}

RenameSearch git_rename_search(const FileChange *changes, size_t count) {
    bool adds = false, deletes = false;
    for (size_t i = 0; i < count; i++) {
        adds |= is_new_to_a_parent(&changes[i]);
        deletes |= !changes[i].after.blob;
    }
    if (!adds)
        return SEARCH_NOTHING;
    /* A merge does not list the old name, if another parent lacks it too. */
    if (changes[0].before_count > 1)
        return SEARCH_DELETED;
    if (adds_what_an_edit_replaced(changes, count))
        return SEARCH_REWRITTEN;
    return deletes ? SEARCH_DELETED : SEARCH_NOTHING;
}

void git_separate_reused_names(FileChange *changes, size_t count) {
    AUTO_JSON *old_names = json_object();
    for (size_t i = 0; i < count; i++)
        if (strcmp(changes[i].before[0].path, changes[i].after.path) != 0)
            table_mark(old_names, changes[i].before[0].path);
    for (size_t i = 0; i < count; i++)
        if (is_edit(&changes[i]) && json_object_get(old_names, changes[i].after.path))
            changes[i].before[0].blob = NULL;
}
