/* Writing cases. */
#include "problem/group.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

json_t *case_to_json(const Case *entry, const Signature *signature) {
    json_t *object = json_object();
    if (entry->name)
        json_object_set_new(object, "name", json_text(entry->name, strlen(entry->name)));
    json_object_set_new(object, "input", input_to_object(entry->input, signature));
    if (entry->expected)
        json_object_set(object, "expected", entry->expected);
    json_object_update_new(object,
                           json_pack("{sO* sO*}", "hint", json_object_get(entry->hint, "en"),
                                     "hint_ko", json_object_get(entry->hint, "ko")));
    return object;
}

static bool has_case(const Group *group, const Case *entry) {
    for (size_t i = 0; i < group->case_count; i++) {
        const Case *other = &group->cases[i];
        if (json_equal(other->input, entry->input) &&
            (!entry->expected || json_equal(other->expected, entry->expected)))
            return true;
    }
    return false;
}

static char *unused_name(const Group *group, const char *wanted) {
    AUTO_JSON *taken = json_object();
    for (size_t i = 0; i < group->case_count; i++)
        json_object_set_nocheck(taken, group->cases[i].name, json_true());
    char *name = text_nfc(wanted);
    for (int number = 2; json_object_get(taken, name); number++) {
        free(name);
        name = xasprintf("%s-%d", wanted, number);
    }
    return name;
}

/* Edits the text rather than the tree, so that the author's layout stays. In every form of case
 * file but a lone case, the last ] closes the cases. */
static void splice_case(Buffer *out, const char *text, const Group *group, const Case *entry,
                        const Signature *signature) {
    const char *closing = strrchr(text, ']'), *end = closing;
    while (strchr(" \t\n", end[-1]))
        end--;
    AUTO_FREE char *name = entry->name ? unused_name(group, entry->name) : NULL;
    Case renamed = *entry;
    renamed.name = name;
    AUTO_JSON *object = case_to_json(&renamed, signature);
    buffer_add(out, text, (size_t)(end - text));
    buffer_puts(out, group->case_count > 0 ? ",\n  " : "\n  ");
    json_write(out, object);
    buffer_puts(out, memchr(end, '\n', (size_t)(closing - end)) ? "" : "\n");
    buffer_puts(out, end);
}

static bool append_locked(const char *path, const Case *entry, const Signature *signature,
                          Error *error) {
    AUTO_BUFFER text = {0};
    struct stat status;
    if (stat(path, &status) == 0 && !text_read_file(path, MAX_CASE_FILE_BYTES, &text, error))
        return false;
    if (strspn(buffer_text(&text), " \t\n") == text.size)
        buffer_puts(&text, "{\"cases\": []}\n");
    AUTO_JSON *content = json_parse(text.data, text.size, path, error);
    if (!content)
        return false;
    AUTO(group_free) Group group = {0};
    if (!group_read_cases(&group, content, signature, error))
        return fail_at(error, "%s", path);
    if (has_case(&group, entry))
        return true;
    AUTO_FREE char *wrapped =
        json_object_get(content, "input") ? xasprintf("{\"cases\": [\n%s]}\n", text.data) : NULL;
    AUTO_BUFFER updated = {0};
    splice_case(&updated, wrapped ? wrapped : buffer_text(&text), &group, entry, signature);
    return file_replace(path, updated.data, updated.size, error);
}

bool case_file_append(const char *path, const Case *entry, const Signature *signature,
                      Error *error) {
    /* The file is replaced by renaming, so the lock is on its folder. */
    AUTO_FREE char *resolved = realpath(path, NULL);
    AUTO_FREE char *folder = path_folder(resolved ? resolved : path);
    AUTO_CLOSE int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return fail_input(error, "cannot write %s: %s: %s", "cannot write %s: %s: %s", path, folder,
                          strerror(errno));
    while (flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return append_locked(path, entry, signature, error);
}
