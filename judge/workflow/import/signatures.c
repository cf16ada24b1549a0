#include "workflow/import/signatures.h"

#include "base/file.h"
#include "base/path.h"
#include "engine/source.h"
#include "identify/readme.h"
#include "problem/name.h"

#include <stdlib.h>
#include <string.h>

static char *name_without_extension(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return xstrndup(name, dot ? (size_t)(dot - name) : strlen(name));
}

/* Whether a file's name is the page's own, or its title, or has its id, as in p12345_kim.c. */
static bool is_named_after(const char *name, const PageFile *file) {
    AUTO_FREE char *stem = name_without_extension(name);
    AUTO_FREE char *page_stem = name_without_extension(file->path);
    AUTO_LIST words = {0};
    list_split(&words, stem, " _-.pP");
    return name_same(stem, page_stem) || (file->page.title && name_same(stem, file->page.title)) ||
           (file->page.id && list_contains(&words, file->page.id));
}

static void add_solution(const char *path, bool may_be_unrelated, DeclaredSignatures *all) {
    AUTO_SOURCE source = {0};
    DeclaredSignature declared;
    Error ignored;
    if (!language_of_path(path) || !source_read(&source, path, NULL, &ignored) ||
        !declared_in_source(source.language, buffer_text(&source.text), &declared))
        return;
    list_add(&all->paths, path);
    declared.path = all->paths.items[all->paths.count - 1];
    declared.may_be_unrelated = may_be_unrelated;
    *ARRAY_PUSH(all->items, all->count) = declared;
}

/* Every solution beside a README is for its problem. A saved page may share its folder with
 * anything, so a solution that is not named after it may be unrelated. Where there are several
 * saved pages, such a solution is ignored. */
static void add_solutions_beside(const PageFile *file, DeclaredSignatures *all) {
    AUTO_FREE char *folder = path_folder(file->path);
    AUTO_LIST names = {0};
    Error ignored;
    if (!folder_list(folder, &names, &ignored))
        return;
    size_t saved_pages = 0;
    for (size_t i = 0; i < names.count; i++)
        saved_pages += is_saved_page_name(names.items[i]);
    bool is_readme = readme_is_name(path_name(file->path));
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = path_join(folder, names.items[i]);
        bool is_related = is_readme || is_named_after(names.items[i], file);
        if (names.items[i][0] != '.' && (is_related || saved_pages <= 1))
            add_solution(path, !is_related, all);
    }
}

void declared_signatures_collect(const PageFile *file, DeclaredSignatures *all) {
    DeclaredSignature starter;
    if (file->page.starter && declared_in_any_language(file->page.starter, &starter)) {
        starter.path = file->path;
        *ARRAY_PUSH(all->items, all->count) = starter;
    }
    if (file->path)
        add_solutions_beside(file, all);
}

void declared_signatures_free(DeclaredSignatures *all) {
    free(all->items);
    list_free(&all->paths);
}
