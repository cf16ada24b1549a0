#include "workflow/import/page_files.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "identify/readme.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_FOLDER_DEPTH = 64 };

static PageFile *add(PageFiles *files, const char *path, bool requested) {
    PageFile *file = ARRAY_PUSH(files->items, files->count);
    *file = (PageFile){.path = xstrdup_or_null(path), .requested = requested};
    return file;
}

static void set_failure(PageFile *file, const Error *error, bool has_path) {
    file->failure = xmalloc(sizeof *error);
    *file->failure = *error;
    file->failure_has_path = has_path;
}

static void page_file_free(PageFile *file) {
    free(file->path);
    free(file->failure);
    page_free(&file->page);
}

static bool parse_bytes(const Buffer *bytes, ProblemPage *page, Error *error) {
    AUTO_BUFFER text = {0};
    if (!text_decode(buffer_text(bytes), bytes->size, &text) ||
        strlen(buffer_text(&text)) < text.size)
        return fail_input(error,
                          "this is not text in UTF-8, UTF-16 or CP949; give a saved page, a "
                          "README or a copied table",
                          "UTF-8, UTF-16, CP949로 된 텍스트가 아닙니다. 저장한 페이지, README 또는 "
                          "복사한 표를 지정하세요");
    return page_parse(buffer_text(&text), page, error);
}

void page_files_add_input(PageFiles *files, int descriptor) {
    PageFile *file = add(files, NULL, true);
    AUTO_BUFFER bytes = {0};
    Error error;
    bool was_read = file_read_descriptor(descriptor, NULL, MAX_PAGE_BYTES, &bytes, &error);
    if (!was_read || !parse_bytes(&bytes, &file->page, &error))
        set_failure(file, &error, !was_read);
}

static void add_file(PageFiles *files, const char *path, bool requested) {
    PageFile *file = add(files, path, requested);
    AUTO_BUFFER bytes = {0};
    Error error;
    bool was_read = file_read(path, MAX_PAGE_BYTES, &bytes, &error);
    if (!was_read || !parse_bytes(&bytes, &file->page, &error))
        set_failure(file, &error, !was_read);
    else if (!requested && !file->page.recognised)
        page_file_free(&files->items[--files->count]);
}

bool is_saved_page_name(const char *name) {
    const char *extension = path_extension(name);
    return name[0] != '.' &&
           (strcasecmp(extension, "html") == 0 || strcasecmp(extension, "htm") == 0);
}

static void add_folder(PageFiles *files, const char *folder, int depth) {
    AUTO_LIST names = {0};
    Error error;
    if (depth > MAX_FOLDER_DEPTH) {
        fail_input(&error, "folders nest more than %d deep", "폴더가 %d단계보다 깊습니다",
                   MAX_FOLDER_DEPTH);
        set_failure(add(files, folder, false), &error, false);
    } else if (!folder_list(folder, &names, &error)) {
        set_failure(add(files, folder, false), &error, true);
    }
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        AUTO_FREE char *path = path_join(folder, name);
        struct stat status;
        if (name[0] == '.' || strcmp(name, "node_modules") == 0 || lstat(path, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            add_folder(files, path, depth + 1);
        else if ((readme_is_name(name) || is_saved_page_name(name)) && file_exists(path))
            add_file(files, path, false);
    }
}

static bool is_address_or_id(const char *path) {
    return strstr(path, "://") || strstr(path, "programmers.co.kr/") || name_is_digits(path);
}

void page_files_add_path(PageFiles *files, const char *path) {
    size_t before = files->count;
    Error error;
    if (folder_exists(path)) {
        add_folder(files, path, 0);
        if (files->count > before)
            return;
        fail_input(&error, "no saved page or BaekjoonHub README lies below this folder",
                   "이 폴더 아래에는 저장한 페이지나 BaekjoonHub의 README가 없습니다");
    } else if (!file_exists(path) && is_address_or_id(path)) {
        fail_input(&error,
                   "the judge works offline; save the problem's page from your browser "
                   "(Ctrl-S) and give that file, or paste its example table into "
                   "`judge import --id N --title TEXT`",
                   "채점기는 인터넷에 접속하지 않습니다. 브라우저에서 문제 페이지를 저장(Ctrl-S)해 "
                   "그 파일을 지정하거나, "
                   "`judge import --id N --title TEXT`에 입출력 예 표를 붙여 넣으세요");
    } else {
        add_file(files, path, true);
        return;
    }
    set_failure(add(files, path, true), &error, false);
}

void page_files_free(PageFiles *files) {
    for (size_t i = 0; i < files->count; i++)
        page_file_free(&files->items[i]);
    free(files->items);
}
