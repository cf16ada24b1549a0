#include "base/file.h"

#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Removing holds one descriptor for each level. To bound their number, a folder below this depth is
 * moved up into the top folder, and removed in a later pass. */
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
    return fail_system(error, "cannot make the folder %s", "%s 폴더를 만들 수 없습니다", path);
}

int folder_lock(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (folder >= 0 && flock(folder, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return folder;
}

static bool is_dot_or_dot_dot(const char *name) {
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

bool folder_list(const char *path, List *names, Error *error) {
    DIR *folder = opendir(path);
    if (!folder)
        return fail_file(error, "cannot read the folder %s", "%s 폴더를 읽을 수 없습니다", path);
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (!is_dot_or_dot_dot(entry->d_name))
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
            if (!is_dot_or_dot_dot(entry->d_name))
                visit(context, folder, entry->d_name);
            at += entry->d_reclen;
        }
    }
    return size == 0;
}

typedef struct FolderRemoval {
    int top; /* the folder that is being emptied */
    int depth;
    unsigned moved;         /* folders moved to `top` so far; it gives each a new name */
    bool found, progressed; /* in this pass: there was an entry, and one was removed or moved */
} FolderRemoval;

static void move_to_top(FolderRemoval *removal, int folder, const char *name) {
    char new_name[16] = ".";
    unsigned number = ++removal->moved;
    for (size_t i = 1; number > 0; number /= 26)
        new_name[i++] = (char)('a' + number % 26);
    if (renameat(folder, name, removal->top, new_name) == 0 || errno == ENOTEMPTY ||
        errno == EEXIST || errno == ENOTDIR)
        removal->progressed = true;
}

static void remove_entry(void *context, int folder, const char *name) {
    FolderRemoval *removal = context;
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
    FolderRemoval removal = {.top = folder};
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

bool folder_has_room(const char *path, size_t bytes) {
    struct statvfs system;
    return statvfs(path, &system) != 0 || system.f_blocks == 0 ||
           system.f_bavail * system.f_frsize >= bytes;
}
