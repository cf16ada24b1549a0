/* Writing cases. A case file is edited as text, so that its author's layout stays. */
#include "problem/group.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "problem/hint.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

json_t *case_as_read_to_json(const Case *entry, const Signature *signature) {
    json_t *object = json_object();
    if (entry->name)
        json_object_set_new(object, "name", json_text_or_null(entry->name));
    AUTO_JSON *input = case_input(entry);
    if (input)
        json_object_set_new(object, "input", input_to_object(input, signature));
    else
        recipe_write(object, entry->recipe);
    if (case_has_answer(entry))
        json_object_set_new(object, "expected", case_expected(entry));
    else if (entry->unchecked)
        json_object_set_new(object, "unchecked", json_true());
    if (entry->challenge)
        json_object_set_new(object, "challenge", json_true());
    hints_write(object, entry);
    return object;
}

json_t *case_to_json(const Case *entry, const Signature *signature) {
    Case marked = *entry;
    marked.unchecked = !entry->recipe;
    return case_as_read_to_json(&marked, signature);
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

static void insert_text(Buffer *text, const char *at, const char *inserted) {
    AUTO_FREE char *rest = xstrdup(at);
    buffer_resize(text, (size_t)(at - text->data));
    buffer_puts(text, inserted);
    buffer_puts(text, rest);
}

static void write_empty_file(Buffer *text) {
    AUTO_JSON *content = json_pack("{s[]}", "cases");
    json_write(text, content);
    buffer_putc(text, '\n');
}

/* Turns a file that is a single case into one with a list of that case. */
static void wrap_single_case(Buffer *text) {
    insert_text(text, text->data, "\n");
    AUTO_FREE char *single = buffer_take(text);
    write_empty_file(text);
    insert_text(text, strrchr(text->data, ']'), single);
}

/* Adds a case on a line of its own. The file's last ] is the one that closes the list of cases. */
static void insert_case(Buffer *text, const json_t *object, bool is_first) {
    const char *closing = strrchr(buffer_text(text), ']'), *end = closing;
    while (strchr(" \t\n", end[-1]))
        end--;
    AUTO_BUFFER line = {0};
    buffer_puts(&line, is_first ? "\n  " : ",\n  ");
    json_write(&line, object);
    buffer_puts(&line, memchr(end, '\n', (size_t)(closing - end)) ? "" : "\n");
    insert_text(text, end, line.data);
}

static bool append_locked(const char *path, const Case *entry, const Signature *signature,
                          Error *error) {
    AUTO_BUFFER text = {0};
    struct stat status;
    if (stat(path, &status) == 0 && !text_read_file(path, MAX_CASE_FILE_BYTES, &text, error))
        return false;
    if (strspn(buffer_text(&text), " \t\n") == text.size)
        write_empty_file(&text);
    AUTO_JSON *content = json_parse(text.data, text.size, path, error);
    if (!content)
        return false;
    AUTO(group_free) Group group = {0};
    if (!group_read_cases(&group, content, signature, error))
        return fail_at(error, "%s", path);
    if (has_case(&group, entry))
        return true;
    if (is_single_case(content))
        wrap_single_case(&text);
    AUTO_FREE char *name = entry->name ? unused_name(&group, entry->name) : NULL;
    Case renamed = *entry;
    renamed.name = name;
    AUTO_JSON *object = case_to_json(&renamed, signature);
    insert_case(&text, object, group.case_count == 0);
    return file_replace(path, text.data, text.size, error);
}

/* The file is replaced by renaming, so the lock is on its folder. */
int case_file_lock(const char *path, Error *error) {
    AUTO_FREE char *resolved = realpath(path, NULL);
    AUTO_FREE char *folder = path_folder(resolved ? resolved : path);
    int lock = folder_lock(folder);
    if (lock < 0)
        fail_file(error, "cannot write %s: %s", "%s 파일에 쓸 수 없습니다: %s", path, folder);
    return lock;
}

bool case_file_append(const char *path, const Case *entry, const Signature *signature,
                      Error *error) {
    AUTO_CLOSE int lock = case_file_lock(path, error);
    return lock >= 0 && append_locked(path, entry, signature, error);
}
