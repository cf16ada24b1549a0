#include "problem/folder.h"

#include "base/file.h"
#include "base/locale.h"
#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_STATEMENT_BYTES = 4 << 20 };

static bool fail_missing(const Problem *problem, const char *name, Error *error) {
    const char *cause = strerror(errno);
    AUTO_LIST names = {0};
    folder_list(problem->folder, &names, error);
    const char *nearest = text_nearest(name, (const char *const *)names.items, names.count);
    if (nearest && strcmp(nearest, name) != 0)
        return fail_input(error, "\"%s\": %s; did you mean \"%s\"?",
                          "\"%s\": %s; did you mean \"%s\"?", name, cause, nearest);
    return fail_input(error, "\"%s\": %s%s", "\"%s\": %s%s", name, cause,
                      strchr(name, '\\') ? "; write / between folders" : "");
}

static bool check_file(const Problem *problem, const char *name, const char *path, Error *error) {
    struct stat status;
    if (!strchr(name, '/') && lstat(path, &status) == 0 && S_ISREG(status.st_mode))
        return true;
    if (name[0] == '/')
        return fail_input(error, "\"%s\" is absolute; write it relative to the problem's folder",
                          "\"%s\" is absolute; write it relative to the problem's folder", name);
    AUTO_FREE char *folder = realpath(problem->folder, NULL);
    AUTO_FREE char *resolved = realpath(path, NULL);
    if (folder && resolved ? !path_is_within(resolved, folder) : text_starts_with(name, "../"))
        return fail_input(error, "\"%s\" leads out of the problem's folder; copy the file into it",
                          "\"%s\" leads out of the problem's folder; copy the file into it", name);
    if (!folder || !resolved)
        return fail_missing(problem, name, error);
    if (!file_exists(resolved))
        return fail_input(error, "\"%s\" is %s, where a file was expected",
                          "\"%s\" is %s, where a file was expected", name,
                          folder_exists(resolved) ? "a directory" : "a device or a pipe");
    return true;
}

char *problem_file(const Problem *problem, const char *name, Error *error) {
    char *path = path_join(problem->folder, name);
    if (check_file(problem, name, path, error))
        return path;
    free(path);
    return NULL;
}

bool problem_list_case_files(const Problem *problem, List *names, Error *error) {
    AUTO_LIST all = {0};
    if (!folder_list(problem->folder, &all, error))
        return false;
    if (list_contains(&all, "examples.json"))
        list_add(names, "examples.json");
    /* Hidden files are editors' locks and macOS's "._" companions. */
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i][0] != '.' && text_ends_with(all.items[i], ".cases.json"))
            list_add(names, all.items[i]);
    return true;
}

bool problem_read_statement(const Problem *problem, Buffer *text, Error *error) {
    const char *names[] = {TR("statement.md", "statement.ko.md"),
                           TR("statement.ko.md", "statement.md")};
    for (size_t i = 0; problem->folder && i < COUNT_OF(names); i++) {
        AUTO_FREE char *candidate = path_join(problem->folder, names[i]);
        if (!file_exists(candidate))
            continue;
        if (!check_file(problem, names[i], candidate, error))
            return fail_at(error, "%s", problem->folder);
        return text_read_file(candidate, MAX_STATEMENT_BYTES, text, error);
    }
    return true;
}
