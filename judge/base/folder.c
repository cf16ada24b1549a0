#include "base/file.h"

#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Removal holds a descriptor for each level, so a deeper folder is first moved to the top. */
enum { MAX_REMOVAL_DEPTH = 4 };

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_make(const char *path, Error *error) {
    if (mkdir(path, 0777) == 0 || (errno == EEXIST && folder_exists(path)))
        return true;
    if (errno == ENOENT) {
        AUTO_FREE char *parent = path_folder(path);
        if (strcmp(parent, path) != 0 && !folder_make(parent, error))
            return false;
        if (mkdir(path, 0777) == 0 || (errno == EEXIST && folder_exists(path)))
            return true;
    }
    return fail_system(error, "cannot make the folder %s", "cannot make the folder %s", path);
}

static bool is_dots(const char *name) {
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

bool folder_list(const char *path, List *names, Error *error) {
    DIR *folder = opendir(path);
    if (!folder)
        return fail_input(error, "cannot read the folder %s: %s", "cannot read the folder %s: %s",
                          path, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (!is_dots(entry->d_name))
            list_add(names, entry->d_name);
    closedir(folder);
    list_sort(names);
    return true;
}

bool folder_visit(int folder, void (*visit)(void *context, int folder, const char *name),
                  void *context) {
    _Alignas(struct dirent64) char entries[2048];
    if (lseek(folder, 0, SEEK_SET) != 0)
        return false;
    ssize_t size;
    while ((size = getdents64(folder, entries, sizeof entries)) > 0) {
        for (ssize_t at = 0; at < size;) {
            const struct dirent64 *entry = (const void *)(entries + at);
            if (!is_dots(entry->d_name))
                visit(context, folder, entry->d_name);
            at += entry->d_reclen;
        }
    }
    return size == 0;
}

typedef struct Removal {
    int top;
    int depth;
    unsigned moved;
    bool found, progressed;
} Removal;

static void move_to_top(Removal *removal, int folder, const char *name) {
    char new_name[16] = ".";
    unsigned number = ++removal->moved;
    for (size_t i = 1; number > 0; number /= 26)
        new_name[i++] = (char)('a' + number % 26);
    if (renameat(folder, name, removal->top, new_name) == 0 || errno == ENOTEMPTY ||
        errno == EEXIST || errno == ENOTDIR)
        removal->progressed = true;
}

static void remove_entry(void *context, int folder, const char *name) {
    Removal *removal = context;
    removal->found = true;
    if (unlinkat(folder, name, 0) == 0 || unlinkat(folder, name, AT_REMOVEDIR) == 0) {
        removal->progressed = true;
        return;
    }
    if (errno != ENOTEMPTY && errno != EEXIST)
        return;
    fchmodat(folder, name, 0700, 0);
    if (removal->depth == MAX_REMOVAL_DEPTH) {
        move_to_top(removal, folder, name);
        return;
    }
    AUTO_CLOSE int inner = openat(folder, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    removal->depth++;
    if (inner >= 0 && folder_visit(inner, remove_entry, removal) &&
        unlinkat(folder, name, AT_REMOVEDIR) == 0)
        removal->progressed = true;
    removal->depth--;
}

bool folder_clear(int folder) {
    Removal removal = {.top = folder};
    do {
        removal.found = removal.progressed = false;
        if (!folder_visit(folder, remove_entry, &removal))
            return false;
    } while (removal.found && removal.progressed);
    return !removal.found;
}

bool folder_remove(const char *path) {
    if (rmdir(path) == 0 || errno == ENOENT)
        return true;
    AUTO_CLOSE int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0)
        return unlink(path) == 0;
    return folder_clear(folder) && rmdir(path) == 0;
}
