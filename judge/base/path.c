#include "base/path.h"

#include "base/file.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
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

bool path_is_within(const char *path, const char *folder) {
    size_t size = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || path[size] == '\0');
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
        if (access(path, X_OK) == 0 && file_exists(path))
            return path;
        free(path);
    }
    return NULL;
}

static char *resources, *bundled_problems;

/* In a checkout: build/judge, build/lib and cases. Installed: bin/judge, lib/judge and
 * share/judge/cases. Both are relative to the program, so an installation can be moved. */
static void find_installation(void) {
    char program[PATH_MAX] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0)
        program[0] = '\0';
    AUTO_FREE char *folder = path_folder(program);
    AUTO_FREE char *prefix = path_folder(folder);
    AUTO_FREE char *stamp = path_join(folder, "lib/stamp");
    bool checkout = file_exists(stamp);
    resources = checkout ? path_join(folder, "lib") : path_join(prefix, "lib/judge");
    bundled_problems = path_join(prefix, checkout ? "cases" : "share/judge/cases");
}

static pthread_once_t installation_found = PTHREAD_ONCE_INIT;

char *path_resource(const char *name) {
    pthread_once(&installation_found, find_installation);
    return path_join(resources, name);
}

char *path_bundled_problems(void) {
    pthread_once(&installation_found, find_installation);
    return xstrdup(bundled_problems);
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
