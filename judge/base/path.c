#include "base/path.h"

#include "base/list.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *path_join(const char *folder, const char *name) {
    size_t size = strlen(folder);
    return xasprintf("%s%s%s", folder, size == 0 || folder[size - 1] == '/' ? "" : "/", name);
}

char *path_folder(const char *path) {
    size_t size = strlen(path);
    while (size > 1 && path[size - 1] == '/')
        size--;
    while (size > 0 && path[size - 1] != '/')
        size--;
    while (size > 1 && path[size - 1] == '/')
        size--;
    return size ? xstrndup(path, size) : xstrdup(".");
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}

bool path_same(const char *a, const char *b) {
    struct stat first, second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool path_is_within(const char *path, const char *folder) {
    size_t size = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || path[size] == '\0');
}

char *path_resolve_within(const char *folder, const char *relative) {
    if (relative[0] == '/')
        return NULL;
    AUTO_FREE char *joined = path_join(folder, relative);
    AUTO_FREE char *resolved = realpath(joined, NULL);
    if (resolved)
        return path_is_within(resolved, folder) ? xstrdup(resolved) : NULL;
    struct stat link;
    const char *name = path_name(relative);
    if (errno != ENOENT || lstat(joined, &link) == 0 || name[strspn(name, ".")] == '\0')
        return NULL;
    AUTO_FREE char *above = path_folder(relative);
    AUTO_FREE char *parent = path_resolve_within(folder, above);
    return parent ? path_join(parent, name) : NULL;
}

char *path_search(const char *name) {
    const char *setting = getenv("PATH");
    AUTO_LIST folders = {0};
    list_split(&folders, setting ? setting : "/usr/local/bin:/usr/bin:/bin", ":");
    for (size_t i = 0; i < folders.count; i++) {
        /* A relative entry could name a program among the files being judged. */
        if (folders.items[i][0] != '/')
            continue;
        char *path = path_join(folders.items[i], name);
        struct stat status;
        if (access(path, X_OK) == 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode))
            return path;
        free(path);
    }
    return NULL;
}

bool path_is_open_without_privilege(const char *folder) {
    struct stat status;
    if (geteuid() != 0 || stat(folder, &status) != 0)
        return true;
    mode_t search = status.st_uid == 0 ? S_IXUSR : status.st_gid == getegid() ? S_IXGRP : S_IXOTH;
    AUTO_FREE char *parent = path_folder(folder);
    return (status.st_mode & search) &&
           (strcmp(parent, folder) == 0 || path_is_open_without_privilege(parent));
}

static char *xdg_folder(const char *variable, const char *below_home) {
    const char *setting = getenv(variable);
    if (setting && setting[0] == '/')
        return path_join(setting, "judge");
    const char *home = getenv("HOME");
    return home && home[0] == '/' ? xasprintf("%s/%s/judge", home, below_home) : NULL;
}

char *path_cache_home(void) {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

char *path_data_home(void) {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}
