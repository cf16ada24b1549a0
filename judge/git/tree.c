#include "git/tree.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <string.h>

json_t *git_tree_parse(RawCursor cursor) {
    json_t *tree = json_object();
    while (raw_has_more(&cursor)) {
        char *path = raw_next_field(&cursor); /* "<mode> <type> <id>\t<path>" */
        const char *space = strrchr(strsep(&path, "\t"), ' ');
        if (space && path)
            json_object_set_new_nocheck(tree, path, json_string_nocheck(space + 1));
    }
    return tree;
}

json_t *git_tree_read(const GitSession *session, const CommitId *commit, Error *error) {
    AUTO_BUFFER output = {0};
    if (commit->hex[0] &&
        !git_run(session, GIT_ARGUMENTS("ls-tree", "-r", "-z", "--full-tree", commit->hex), &output,
                 error))
        return NULL;
    return git_tree_parse(raw_cursor(&output));
}

/* Git on macOS commits a decomposed name in its composed form, so a folder copied from there may
 * spell it the other way. */
static void *find_composed(json_t *tree, const char *work_tree, const char *name) {
    AUTO_FREE char *composed = text_nfc(name);
    AUTO_FREE char *twin = path_join(work_tree, composed);
    void *entry = json_object_iter_at(tree, composed);
    return entry && !file_exists(twin) ? entry : NULL;
}

FileVersion git_tree_find(json_t *tree, const char *work_tree, const char *path) {
    const char *name = path + strlen(work_tree);
    name += name[0] == '/';
    void *entry = json_object_iter_at(tree, name);
    if (!entry && !(entry = find_composed(tree, work_tree, name)))
        return (FileVersion){.path = name};
    return (FileVersion){json_object_iter_key(entry),
                         json_string_value(json_object_iter_value(entry))};
}
