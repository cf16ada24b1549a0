#include "git/folders.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 16 << 20, MAX_OBJECT_STORES = 64 };

void git_read_lines(const char *folder, const char *name, List *lines) {
    AUTO_FREE char *path = path_join(folder, name);
    AUTO_BUFFER text = {0};
    Error ignored;
    if (file_read(path, MAX_FILE_BYTES, &text, &ignored))
        list_split(lines, buffer_text(&text), "\r\n");
}

/* A .git that cannot be entered counts, so that its files are not taken for an outer repository's.
 */
bool git_is_work_tree(const char *folder) {
    AUTO_FREE char *marker = path_join(folder, ".git");
    AUTO_FREE char *head = path_join(marker, "HEAD");
    return folder_exists(marker) ? access(head, F_OK) == 0 || errno == EACCES : file_exists(marker);
}

/* NULL if nothing is there. */
static char *resolve_from(const char *folder, const char *path) {
    AUTO_FREE char *joined = path[0] == '/' ? xstrdup(path) : path_join(folder, path);
    return realpath(joined, NULL);
}

/* The path that a file gives after `prefix`, or NULL. */
static char *follow_pointer(const char *folder, const char *name, const char *prefix) {
    AUTO_LIST lines = {0};
    git_read_lines(folder, name, &lines);
    if (lines.count == 0 || !text_starts_with(lines.items[0], prefix))
        return NULL;
    return resolve_from(folder, lines.items[0] + strlen(prefix));
}

/* These become readable in the sandbox, so a folder that is no object store is left out. */
static void add_alternates(List *stores, const char *store) {
    AUTO_LIST lines = {0};
    git_read_lines(store, "info/alternates", &lines);
    for (size_t i = 0; i < lines.count && stores->count < MAX_OBJECT_STORES; i++) {
        AUTO_FREE char *other = resolve_from(store, lines.items[i]);
        if (other && strcmp(path_name(other), "objects") == 0 && !list_contains(stores, other))
            list_add(stores, other);
    }
}

bool git_folders_find(const char *work_tree, GitFolders *folders, Error *error) {
    AUTO_FREE char *marker = path_join(work_tree, ".git");
    folders->own = folder_exists(marker) ? realpath(marker, NULL)
                                         : follow_pointer(work_tree, ".git", "gitdir: ");
    if (folders->own && !(folders->common = follow_pointer(folders->own, "commondir", "")))
        folders->common = xstrdup(folders->own);
    AUTO_FREE char *store = folders->own ? resolve_from(folders->common, "objects") : NULL;
    if (!store)
        return fail_input(error,
                          "its .git leads to no repository that can be read; check the "
                          "permissions, or clone it again",
                          ".git에서 읽을 수 있는 저장소를 찾지 못했습니다. 권한을 확인하거나 다시 "
                          "클론하세요");
    list_add(&folders->objects, store);
    for (size_t i = 0; i < folders->objects.count; i++)
        add_alternates(&folders->objects, folders->objects.items[i]);
    return true;
}

void git_folders_free(GitFolders *folders) {
    free(folders->own);
    free(folders->common);
    list_free(&folders->objects);
    *folders = (GitFolders){0};
}
