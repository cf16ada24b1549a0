/* The files of a problem's folder. */
#include "problem/problem.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_STATEMENT_BYTES = 4 << 20 };

/* errno says why the path could not be resolved. */
static bool fail_missing(const Problem *problem, const char *name, Error *error) {
    fail_file(error, "\"%s\"", "\"%s\"", name);
    AUTO_LIST names = {0};
    Error ignored;
    folder_list(problem->folder, &names, &ignored);
    const char *nearest = text_nearest(name, (const char *const *)names.items, names.count);
    if (nearest && strcmp(nearest, name) != 0)
        return fail_suggest(error, nearest);
    if (strchr(name, '\\'))
        return fail_append(error, "; write / between folders", ". 폴더 사이에는 /를 쓰세요");
    return false;
}

static bool check_file(const Problem *problem, const char *name, const char *path, Error *error) {
    struct stat status;
    if (!strchr(name, '/') && lstat(path, &status) == 0 && S_ISREG(status.st_mode))
        return true;
    if (name[0] == '/')
        return fail_input(error, "\"%s\" is absolute; write it relative to the problem's folder",
                          "\"%s\": 절대 경로입니다. 문제 폴더를 기준으로 한 상대 경로로 쓰세요",
                          name);
    AUTO_FREE char *folder = realpath(problem->folder, NULL);
    AUTO_FREE char *resolved = realpath(path, NULL);
    if (folder && resolved ? !path_is_within(resolved, folder) : text_starts_with(name, "../"))
        return fail_input(error, "\"%s\" leads out of the problem's folder; copy the file into it",
                          "\"%s\": 문제 폴더 밖을 가리킵니다. 파일을 문제 폴더 안으로 복사하세요",
                          name);
    if (!folder || !resolved)
        return fail_missing(problem, name, error);
    if (folder_exists(resolved))
        return fail_input(error, "\"%s\" is a directory, where a file was expected",
                          "\"%s\": 파일이 아니라 폴더입니다", name);
    if (!file_exists(resolved))
        return fail_input(error, "\"%s\" is a device or a pipe, where a file was expected",
                          "\"%s\": 파일이 아니라 장치나 파이프입니다", name);
    return true;
}

char *problem_file(const Problem *problem, const char *name, Error *error) {
    char *path = path_join(problem->folder, name);
    if (check_file(problem, name, path, error))
        return path;
    free(path);
    return NULL;
}

bool problem_read_statement(const Problem *problem, Buffer *text, Error *error) {
    if (problem->statement)
        buffer_puts(text, problem->statement);
    /* Not translated: file names, in order of preference. */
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
