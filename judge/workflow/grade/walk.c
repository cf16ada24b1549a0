#include "workflow/grade/walk.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "identify/readme.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_FOLDER_DEPTH = 40 };

static const char *const TOOL_FOLDERS[] = {"node_modules", "__pycache__", "__MACOSX", "venv",
                                           "obj"};

static bool is_ignored(const char *name) {
    for (size_t i = 0; i < COUNT_OF(TOOL_FOLDERS); i++)
        if (strcmp(name, TOOL_FOLDERS[i]) == 0)
            return true;
    return name[0] == '.';
}

/* Name by name, because an archive from Windows leaves CP949 names below UTF-8 ones. */
static char *path_in_utf8(const char *path) {
    Buffer text = {0};
    while (*path != '\0') {
        size_t size = strcspn(path, "/");
        size += path[size] == '/';
        if (text_is_utf8(path, size))
            buffer_add(&text, path, size);
        else
            text_decode(path, size, &text);
        path += size;
    }
    return buffer_take(&text);
}

static char *path_in_nfc(const char *path) {
    AUTO_FREE char *text = path_in_utf8(path);
    return text_nfc(text);
}

static TreeFile *add_file(Tree *tree, const char *path, const char *relative, SkipReason skip) {
    TreeFile *file = ARRAY_PUSH(tree->files, tree->file_count);
    *file = (TreeFile){xstrdup(path), path_in_utf8(path), xstrdup(relative), path_in_nfc(relative),
                       .skip = skip};
    return file;
}

static SkipReason reason_to_skip(const struct stat *status) {
    if (!S_ISREG(status->st_mode))
        return SKIP_SPECIAL;
    return status->st_size > MAX_SUBMITTED_BYTES ? SKIP_TOO_LARGE : SKIP_NONE;
}

/* Follows a link only to a regular file in the tree, outside its hidden folders. */
static void add_link(Tree *tree, const char *path, const char *relative) {
    TreeFile *file = add_file(tree, path, relative, SKIP_LINK);
    AUTO_FREE char *target = realpath(path, NULL);
    struct stat status;
    if (target == NULL || !path_is_within(target, tree->root) || stat(target, &status) != 0 ||
        !S_ISREG(status.st_mode))
        return;
    const char *below = target + strlen(tree->root);
    if (strstr(below, "/.") != NULL) /* .git/config may hold the organiser's token */
        return;
    file->target = path_in_nfc(below + (*below == '/'));
    file->skip = reason_to_skip(&status);
}

static bool walk_folder(Tree *tree, const char *path, const char *relative, int depth,
                        Error *error);

static void walk_entry(Tree *tree, const char *path, const char *relative, int depth) {
    struct stat status;
    Error ignored;
    if (lstat(path, &status) != 0)
        add_file(tree, path, relative, errno == ENAMETOOLONG ? SKIP_TOO_LARGE : SKIP_UNREADABLE);
    else if (S_ISLNK(status.st_mode))
        add_link(tree, path, relative);
    else if (!S_ISDIR(status.st_mode))
        add_file(tree, path, relative, reason_to_skip(&status))->is_regular =
            S_ISREG(status.st_mode);
    else if (depth >= MAX_FOLDER_DEPTH)
        add_file(tree, path, relative, SKIP_TOO_LARGE);
    else if (!walk_folder(tree, path, relative, depth + 1, &ignored))
        add_file(tree, path, relative, SKIP_UNREADABLE);
}

static bool walk_folder(Tree *tree, const char *path, const char *relative, int depth,
                        Error *error) {
    AUTO_LIST names = {0};
    if (!folder_list(path, &names, error))
        return false;
    if (depth == 1) {
        AUTO_FREE char *name = path_in_nfc(relative);
        list_add(&tree->folders, name);
    }
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (is_ignored(name))
            continue;
        AUTO_FREE char *child = strcmp(path, ".") == 0 ? xstrdup(name) : path_join(path, name);
        AUTO_FREE char *child_relative = depth == 0 ? xstrdup(name) : path_join(relative, name);
        walk_entry(tree, child, child_relative, depth);
    }
    return true;
}

/* The NFC and NFD forms of one name can both exist, so the raw path breaks a tie. */
static int compare_files(const void *a, const void *b) {
    const TreeFile *first = a, *second = b;
    int order = strcmp(first->relative, second->relative);
    return order ? order : strcmp(first->path, second->path);
}

bool walk_tree(const char *path, Tree *tree, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        fail_file(error, "%s", "%s", path);
        return fail_append(error, "; give a folder of solutions", ". 풀이가 든 폴더를 지정하세요");
    }
    tree->is_one_file = !S_ISDIR(status.st_mode);
    AUTO_FREE char *folder = tree->is_one_file ? path_folder(path) : xstrdup(path);
    tree->root = realpath(folder, NULL);
    if (tree->root == NULL)
        return fail_file(error, "%s", "%s", folder);
    tree->name = path_in_nfc(path_name(tree->root));
    /* A file may have come from the shell's `*`, so it gets no more trust than one found here. */
    if (tree->is_one_file)
        walk_entry(tree, path, path_name(path), 0);
    else if (!walk_folder(tree, path, "", 0, error))
        return false;
    if (tree->file_count > 1)
        qsort(tree->files, tree->file_count, sizeof *tree->files, compare_files);
    return true;
}

bool walk_read_source(const TreeFile *file, const Language *language, Source *source,
                      Error *error) {
    AUTO_BUFFER bytes = {0};
    if (!file_read(file->path, MAX_SUBMITTED_BYTES, &bytes, error))
        return false;
    source_from_bytes(source, file->display_path, language, buffer_text(&bytes), bytes.size);
    return true;
}

void walk_free(Tree *tree) {
    for (size_t i = 0; i < tree->file_count; i++) {
        free(tree->files[i].path);
        free(tree->files[i].display_path);
        free(tree->files[i].raw_relative);
        free(tree->files[i].relative);
        free(tree->files[i].target);
    }
    free(tree->files);
    free(tree->root);
    free(tree->name);
    list_free(&tree->folders);
    *tree = (Tree){0};
}
