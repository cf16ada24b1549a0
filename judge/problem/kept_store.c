#include "problem/kept_store.h"

#include "base/file.h"
#include "base/path.h"
#include "base/shell.h"
#include "base/text.h"
#include "problem/link.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NOTE_NAME ".problem.json"
#define SUFFIX ".json"

enum { MAX_ID_DIGITS = 18 };

char *kept_root(void) {
    AUTO_FREE char *home = path_data_home();
    return home ? path_join(home, "kept") : NULL;
}

/* A name says too little, since unrelated problems share names. Without an id, a problem is known
 * by its folder, and one that was made from a README by its statement. */
char *kept_key(const Problem *problem) {
    const char *id = name_find_id(problem->name, &problem->aliases);
    if (id && strlen(id) <= MAX_ID_DIGITS)
        return xstrdup(id);
    AUTO_LIST linked = {0};
    link_find_lesson_ids(problem->url, &linked);
    if (linked.count > 0)
        return xstrdup(linked.items[0]);
    AUTO_FREE char *resolved = problem->folder ? realpath(problem->folder, NULL) : NULL;
    Hash hash;
    hash_begin(&hash);
    hash_add_text(&hash, resolved ? resolved : problem->name);
    hash_add_text(&hash, !resolved && problem->statement ? problem->statement : "");
    return xasprintf("local-%.12s", hash_end(&hash).hex);
}

char *kept_folder(const char *key) {
    AUTO_FREE char *root = kept_root();
    return root ? path_join(root, key) : NULL;
}

char *kept_path(const char *folder, const char *name) {
    return xasprintf("%s/%s" SUFFIX, folder, name);
}

static bool list_if_there(const char *folder, List *entries, Error *error) {
    return !folder || !folder_exists(folder) || folder_list(folder, entries, error);
}

bool kept_list_keys(List *keys, Error *error) {
    AUTO_FREE char *root = kept_root();
    AUTO_LIST entries = {0};
    if (!list_if_there(root, &entries, error))
        return false;
    for (size_t i = 0; i < entries.count; i++) {
        AUTO_FREE char *folder = path_join(root, entries.items[i]);
        if (entries.items[i][0] != '.' && folder_exists(folder))
            list_add(keys, entries.items[i]);
    }
    return true;
}

bool kept_list_names(const char *folder, List *names, Error *error) {
    AUTO_LIST files = {0};
    if (!list_if_there(folder, &files, error))
        return false;
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        if (file[0] != '.' && text_ends_with(file, SUFFIX) && text_is_utf8(file, strlen(file)))
            list_addf(names, "%.*s", (int)(strlen(file) - strlen(SUFFIX)), file);
    }
    return true;
}

/* The lock is on the root, because a problem's folder goes with its last case. */
int kept_lock(Error *error) {
    AUTO_FREE char *root = kept_root();
    if (!root) {
        fail_input(error, "there is no data folder to keep cases in; set HOME or XDG_DATA_HOME",
                   "테스트를 보관할 데이터 폴더가 없습니다. HOME이나 XDG_DATA_HOME을 설정하세요");
        return -1;
    }
    if (!folder_make(root, error))
        return -1;
    int lock = folder_lock(root);
    if (lock < 0)
        fail_system(error, "cannot open the folder %s", "%s 폴더를 열 수 없습니다", root);
    return lock;
}

bool kept_make_folder(const char *folder, const Problem *problem, Error *error) {
    AUTO_FREE char *resolved = problem->folder ? realpath(problem->folder, NULL) : NULL;
    AUTO_JSON *note =
        json_pack("{so so so}", "problem", json_text_or_null(problem->name), "title",
                  json_text_or_null(problem->title), "folder", json_text_or_null(resolved));
    AUTO_JSON *old = kept_read_note(folder);
    AUTO_FREE char *path = path_join(folder, NOTE_NAME);
    AUTO_BUFFER text = {0};
    json_write(&text, note);
    buffer_putc(&text, '\n');
    return json_equal(old, note) ||
           (folder_make(folder, error) && file_replace(path, text.data, text.size, error));
}

json_t *kept_read_note(const char *folder) {
    AUTO_FREE char *path = path_join(folder, NOTE_NAME);
    Error ignored;
    AUTO_JSON *note = json_read_file_up_to(path, MAX_MANIFEST_BYTES, &ignored);
    return json_is_object(note) ? json_incref(note) : json_object();
}

static bool fail_unknown_name(const char *key, const char *name, const List *known, Error *error) {
    fail_input(error, "no kept case is named \"%.200s\"",
               "이름이 \"%.200s\"인 보관된 테스트가 없습니다", name);
    const char *nearest = text_nearest(name, (const char *const *)known->items, known->count);
    return nearest ? fail_suggest(error, nearest)
                   : fail_append(error, "; `judge kept %s` lists them",
                                 ". 목록은 `judge kept %s` 명령으로 봅니다", key);
}

/* A report names a case as "group/case", which is taken too. */
static bool choose_names(const char *key, const List *wanted, const List *known, List *chosen,
                         Error *error) {
    for (size_t i = 0; i < wanted->count; i++) {
        const char *given = wanted->items[i];
        const char *name = text_starts_with(given, KEPT_GROUP) ? path_name(given) : given;
        if (!list_contains(known, name))
            return fail_unknown_name(key, given, known, error);
        if (!list_contains(chosen, name))
            list_add(chosen, name);
    }
    return true;
}

/* A folder that holds anything else of the user's stays. */
static void remove_emptied_folder(const char *folder) {
    AUTO_FREE char *note = path_join(folder, NOTE_NAME);
    unlink(note);
    rmdir(folder);
}

bool kept_remove(const char *key, const List *names, List *removed, Error *error) {
    AUTO_CLOSE int lock = kept_lock(error);
    AUTO_FREE char *folder = kept_folder(key);
    AUTO_LIST known = {0};
    AUTO_LIST chosen = {0};
    if (lock < 0 || !kept_list_names(folder, &known, error) ||
        !choose_names(key, names ? names : &known, &known, &chosen, error))
        return false;
    for (size_t i = 0; i < chosen.count; i++) {
        AUTO_FREE char *path = kept_path(folder, chosen.items[i]);
        if (unlink(path) != 0)
            return fail_system(error, "cannot remove %s", "%s 파일을 지울 수 없습니다", path);
        list_add(removed, chosen.items[i]);
    }
    if (chosen.count == known.count)
        remove_emptied_folder(folder);
    return true;
}

char *kept_remove_command(const char *key, const char *name) {
    Buffer command = {0};
    /* Not translated: a command line. */
    buffer_puts(&command, "judge kept");
    shell_quote(&command, key);
    AUTO_FREE char *joined = xasprintf("--remove=%s", name);
    if (name[0] != '-')
        shell_quote(&command, "--remove");
    shell_quote(&command, name[0] == '-' ? joined : name);
    return buffer_take(&command);
}
