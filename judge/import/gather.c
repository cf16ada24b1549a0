#include "import/gather.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_FOLDER_DEPTH = 64, MAX_SOLUTION_BYTES = 4 << 20 };

static void set_failure(Found *found, const Error *error) {
    found->failure = xmalloc(sizeof *error);
    *found->failure = *error;
}

static Found *add(Gathering *gathering, const char *path, bool named) {
    Found *found = ARRAY_PUSH(gathering->items, gathering->count);
    *found = (Found){.path = xstrdup(path), .named = named};
    return found;
}

static void found_free(Found *found) {
    free(found->path);
    free(found->failure);
    page_free(&found->page);
}

static bool parse_bytes(const Buffer *bytes, Page *page, Error *error) {
    AUTO_BUFFER text = {0};
    if (!text_decode(buffer_text(bytes), bytes->size, &text) ||
        strlen(buffer_text(&text)) < text.size)
        return fail_input(error,
                          "this is not text in UTF-8, UTF-16 or CP949; give a saved page, a "
                          "README or a copied table",
                          "this is not text in UTF-8, UTF-16 or CP949; give a saved page, a "
                          "README or a copied table");
    return page_parse(buffer_text(&text), page, error);
}

void gather_stream(Gathering *gathering, int descriptor, const char *name) {
    Found *found = add(gathering, name, true);
    AUTO_BUFFER bytes = {0};
    Error error;
    found->streamed = true;
    if (!file_read_descriptor(descriptor, name, MAX_PAGE_BYTES, &bytes, &error) ||
        !parse_bytes(&bytes, &found->page, &error))
        set_failure(found, &error);
}

static void gather_file(Gathering *gathering, const char *path, bool named) {
    Found *found = add(gathering, path, named);
    AUTO_BUFFER bytes = {0};
    Error error;
    if (!file_read(path, MAX_PAGE_BYTES, &bytes, &error) ||
        !parse_bytes(&bytes, &found->page, &error))
        set_failure(found, &error);
    else if (!named && !found->page.recognised)
        found_free(&gathering->items[--gathering->count]);
}

static bool is_readme(const char *name) {
    return strcasecmp(name, "README.md") == 0;
}

static bool is_page(const char *name) {
    const char *extension = path_extension(name);
    return name[0] != '.' && (is_readme(name) || strcasecmp(extension, "html") == 0 ||
                              strcasecmp(extension, "htm") == 0);
}

static void gather_folder(Gathering *gathering, const char *folder, int depth) {
    AUTO_LIST names = {0};
    Error error;
    if (depth > MAX_FOLDER_DEPTH ? !fail_input(&error, "folders nest more than %d deep",
                                               "folders nest more than %d deep", MAX_FOLDER_DEPTH)
                                 : !folder_list(folder, &names, &error))
        set_failure(add(gathering, folder, false), &error);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        AUTO_FREE char *path = path_join(folder, name);
        struct stat status;
        if (name[0] == '.' || strcmp(name, "node_modules") == 0 || lstat(path, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            gather_folder(gathering, path, depth + 1);
        else if (is_page(name) && file_exists(path))
            gather_file(gathering, path, false);
    }
}

/* A problem's address or id, given in the hope that the judge would fetch it. */
static bool is_online(const char *path) {
    return !file_exists(path) && !folder_exists(path) &&
           (strstr(path, "://") || strstr(path, "programmers.co.kr/") || name_is_digits(path));
}

void gather_path(Gathering *gathering, const char *path) {
    Error error;
    if (is_online(path)) {
        fail_input(&error,
                   "the judge works offline; save the problem's page from your browser "
                   "(Ctrl-S) and give that file, or paste its example table into "
                   "`judge import --id N --title TEXT`",
                   "the judge works offline; save the problem's page from your browser "
                   "(Ctrl-S) and give that file, or paste its example table into "
                   "`judge import --id N --title TEXT`");
        set_failure(add(gathering, path, true), &error);
        return;
    }
    if (!folder_exists(path)) {
        gather_file(gathering, path, true);
        return;
    }
    size_t before = gathering->count;
    gather_folder(gathering, path, 0);
    if (gathering->count > before)
        return;
    fail_input(&error, "no saved page or BaekjoonHub README lies below this folder",
               "no saved page or BaekjoonHub README lies below this folder");
    set_failure(add(gathering, path, true), &error);
}

void gathering_free(Gathering *gathering) {
    for (size_t i = 0; i < gathering->count; i++)
        found_free(&gathering->items[i]);
    free(gathering->items);
}

static void add_prototype(Prototypes *prototypes, Prototype prototype, const char *path) {
    list_add(&prototypes->paths, path);
    prototype.origin = prototypes->paths.items[prototypes->paths.count - 1];
    *ARRAY_PUSH(prototypes->items, prototypes->count) = prototype;
}

static char *stem_of(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return xstrndup(name, dot ? (size_t)(dot - name) : strlen(name));
}

static bool is_named_for(const char *name, const Found *found) {
    AUTO_FREE char *stem = stem_of(name);
    AUTO_FREE char *page_stem = stem_of(found->path);
    AUTO_LIST words = {0};
    list_split(&words, stem, " _-.pP");
    return name_same(stem, page_stem) ||
           (found->page.title && name_same(stem, found->page.title)) ||
           (found->page.id && list_contains(&words, found->page.id));
}

static void read_solution(const char *path, bool doubtful, Prototypes *prototypes) {
    const Language *language = language_of_path(path);
    AUTO_BUFFER bytes = {0};
    AUTO_BUFFER text = {0};
    Error ignored;
    if (language == NULL || !file_read(path, MAX_SOLUTION_BYTES, &bytes, &ignored))
        return;
    text_decode(buffer_text(&bytes), bytes.size, &text);
    Prototype prototype;
    if (!prototype_from_source(language, buffer_text(&text), &prototype))
        return;
    prototype.doubtful = doubtful;
    add_prototype(prototypes, prototype, path);
}

void gather_prototypes(const Found *found, Prototypes *prototypes) {
    Prototype starter;
    if (found->page.starter && prototype_from_any_source(found->page.starter, &starter))
        add_prototype(prototypes, starter, found->path);
    AUTO_FREE char *folder = path_folder(found->path);
    AUTO_LIST names = {0};
    Error ignored;
    if (found->streamed || !folder_list(folder, &names, &ignored))
        return;
    size_t pages = 0;
    for (size_t i = 0; i < names.count; i++)
        pages += is_page(names.items[i]) && !is_readme(names.items[i]);
    /* A README has its folder to itself. A saved page may share one with anything. */
    bool owns_folder = is_readme(path_name(found->path));
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        bool is_named = is_named_for(names.items[i], found);
        if (names.items[i][0] != '.' && (is_named || owns_folder || pages <= 1))
            read_solution(path, !is_named && !owns_folder, prototypes);
    }
}

void prototypes_free(Prototypes *prototypes) {
    free(prototypes->items);
    list_free(&prototypes->paths);
}
