#include "workflow/stress/others.h"

#include "base/file.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SOURCE_FILES = 4 * MAX_OTHERS }; /* copies and unreadable ones included */

typedef struct OthersReader {
    Others *others;
    const Source *solution;
    Error *error;
} OthersReader;

LeftOut *others_leave_out(Others *others, const char *path, LeftOutCause cause, json_t *reason) {
    LeftOut *entry = ARRAY_PUSH(others->left_out, others->left_out_count);
    *entry = (LeftOut){xstrdup(path), cause, .reason = reason};
    return entry;
}

static bool has_same_text(const Source *a, const Source *b) {
    return a->language == b->language && strcmp(buffer_text(&a->text), buffer_text(&b->text)) == 0;
}

static const Source *twin_of(const OthersReader *reader, const Source *source) {
    if (has_same_text(reader->solution, source))
        return reader->solution;
    for (size_t i = 0; i < reader->others->count; i++)
        if (has_same_text(&reader->others->sources[i], source))
            return &reader->others->sources[i];
    return NULL;
}

static bool fail_too_many(Error *error) {
    return fail_input(error,
                      "--against takes at most %d solutions; name the files, or a folder that "
                      "holds only this problem's",
                      "--against에는 풀이를 %d개까지 줄 수 있습니다. 파일을 직접 지정하거나 이 "
                      "문제의 풀이만 있는 폴더를 주세요",
                      MAX_OTHERS);
}

/* Takes the source over, unless it is a copy. A file that is merely named again needs no note. */
static bool add_source(const OthersReader *reader, Source *source) {
    Others *others = reader->others;
    const Source *twin = others->is_lone_file ? NULL : twin_of(reader, source);
    if (twin && !path_same(twin->path, source->path))
        others_leave_out(others, source->path, LEFT_OUT_SAME_TEXT, NULL)->twin =
            xstrdup(twin->path);
    if (twin)
        return true;
    if (others->count == MAX_OTHERS)
        return fail_too_many(reader->error);
    *ARRAY_PUSH(others->sources, others->count) = *source;
    *source = (Source){0};
    return true;
}

/* Adds the paths of a folder's source files and, unless `folders` is NULL, of its folders. */
static bool list_folder(const OthersReader *reader, const char *folder, List *files,
                        List *folders) {
    AUTO_LIST names = {0};
    if (!folder_list(folder, &names, reader->error)) {
        reader->error->status = STATUS_BAD_INPUT;
        return false;
    }
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        if (names.items[i][0] == '.' || path_same(path, reader->solution->path))
            continue;
        if (language_of_path(path) && file_exists(path))
            list_add(files, path);
        else if (folders && folder_exists(path))
            list_add(folders, path);
        if (files->count > MAX_SOURCE_FILES)
            return fail_too_many(reader->error);
    }
    return true;
}

static bool list_sources(const OthersReader *reader, const char *folder, List *files) {
    AUTO_LIST folders = {0};
    if (!list_folder(reader, folder, files, &folders))
        return false;
    bool looks_deeper = files->count == 0;
    for (size_t i = 0; looks_deeper && i < folders.count; i++)
        if (!list_folder(reader, folders.items[i], files, NULL))
            return false;
    return files->count > 0 ||
           fail_input(reader->error, "no other solution is in it, or in its folders",
                      "이 폴더와 바로 아래 폴더에 다른 풀이가 없습니다");
}

static bool read_folder(const OthersReader *reader, const char *folder) {
    AUTO_LIST files = {0};
    if (!list_sources(reader, folder, &files))
        return fail_at(reader->error, "%s", folder);
    for (size_t i = 0; i < files.count; i++) {
        AUTO_SOURCE source = {0};
        Error why;
        if (!source_read(&source, files.items[i], NULL, &why))
            others_leave_out(reader->others, files.items[i], LEFT_OUT_UNUSABLE,
                             reason_of_error(&why));
        else if (!add_source(reader, &source))
            return fail_at(reader->error, "%s", folder);
    }
    return true;
}

static bool read_named_file(const OthersReader *reader, const char *path,
                            const Language *language) {
    AUTO_SOURCE source = {0};
    return source_read(&source, path, language_of_path(path) ? NULL : language, reader->error) &&
           add_source(reader, &source);
}

bool others_read(Others *others, const List *paths, const Source *solution,
                 const Language *language, Error *error) {
    *others = (Others){.is_lone_file = paths->count == 1 && !folder_exists(paths->items[0])};
    OthersReader reader = {others, solution, error};
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        if (!(folder_exists(path) ? read_folder(&reader, path)
                                  : read_named_file(&reader, path, language)))
            return false;
    }
    return paths->count == 0 || others->count > 0 || others_fail_for_none(others, error);
}

static void describe_left_out(const LeftOut *entry, Error *error) {
    switch (entry->cause) {
    case LEFT_OUT_SAME_TEXT:
        fail_input(error, "%s and %s are the same code", "두 파일(%s, %s)의 코드가 같습니다",
                   entry->twin, entry->path);
        return;
    case LEFT_OUT_COMPILE_ERROR:
        fail_input(error, "%s does not compile\n", "%s: 컴파일되지 않습니다\n", entry->path);
        break;
    case LEFT_OUT_FAILS_EXAMPLE:
        fail_input(error, "%s fails an example with %s", "%s: 예제를 통과하지 못합니다 (%s)",
                   entry->path, verdict_code(entry->verdict));
        break;
    default:
        fail_input(error, "%s", "%s", entry->path);
    }
    fail_because(error, entry->reason);
}

bool others_fail_for_none(const Others *others, Error *error) {
    if (others->left_out_count == 0)
        return fail_input(error, "--against names only the solution itself; give a different one",
                          "--against에 풀이 자신만 있습니다. 다른 풀이를 주세요");
    describe_left_out(&others->left_out[0], error);
    return fail_within(error, "no --against file can be used, of %zu; the first",
                       "--against 파일 %zu개를 하나도 쓸 수 없습니다. 첫 번째",
                       others->left_out_count);
}

void others_free(Others *others) {
    for (size_t i = 0; i < others->count; i++)
        source_free(&others->sources[i]);
    for (size_t i = 0; i < others->left_out_count; i++) {
        free(others->left_out[i].path);
        free(others->left_out[i].twin);
        json_decref(others->left_out[i].reason);
    }
    free(others->sources);
    free(others->left_out);
    *others = (Others){0};
}
