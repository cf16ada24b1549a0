#include "base/temp.h"

#include "base/file.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PREFIX "judge-tmp-"

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static char parent[PATH_MAX];
static atomic_int owner; /* the process that made `parent`; its forks leave it alone */
static atomic_bool removed;
static void (*_Atomic stop_writers)(void);

/* For a judge that is about to end. Safe in a signal handler. */
static void remove_all(void) {
    removed = true;
    if (owner != getpid())
        return;
    if (stop_writers)
        stop_writers();
    folder_remove(parent);
}

void temp_set_stop_writers(void (*stop)(void)) {
    stop_writers = stop;
}

void temp_halt_if_removed(void) {
    while (removed)
        pause();
}

static void end_by_signal(int number) {
    remove_all();
    signal(number, SIG_DFL);
    raise(number);
}

void temp_init(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction action = {.sa_handler = end_by_signal}, old;
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
    /* The judge may inherit SIGCHLD as ignored, and could then not wait for its children. */
    signal(SIGCHLD, SIG_DFL);
    atexit(remove_all);
    alloc_set_exit_cleanup(remove_all);
}

/* A running judge holds a lock on its parent folder. */
static void remove_if_abandoned(void *context, int folder, const char *name) {
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0)
        return;
    AUTO_CLOSE int other = openat(folder, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    (void)context;
    if (other >= 0 && fstat(other, &status) == 0 && status.st_uid == geteuid() &&
        flock(other, LOCK_EX | LOCK_NB) == 0 && folder_clear(other))
        unlinkat(folder, name, AT_REMOVEDIR);
}

/* Until the new folder is locked, another judge may remove it as abandoned; then it makes another.
 */
static bool make_locked_folder(const char *place) {
    for (;;) {
        AUTO_FREE char *path = path_join(place, PREFIX "XXXXXX");
        if (!mkdtemp(path))
            return false;
        int held_until_exit = folder_lock(path);
        if (held_until_exit >= 0 && realpath(path, parent))
            return true;
        bool taken = errno == ENOENT;
        close_indirect(&held_until_exit);
        if (!taken)
            return false;
    }
}

static bool make_parent(Error *error) {
    const char *setting = getenv("TMPDIR");
    const char *place = setting && folder_exists(setting) ? setting : "/tmp";
    if (!make_locked_folder(place))
        return fail_system(
            error, "cannot make a temporary folder in %s (set TMPDIR to another)",
            "%s 폴더에 임시 폴더를 만들 수 없습니다 (TMPDIR에 다른 폴더를 지정하세요)", place);
    owner = getpid();
    AUTO_CLOSE int folder = open(place, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0)
        folder_visit(folder, remove_if_abandoned, NULL);
    return true;
}

char *temp_folder_new(Error *error) {
    static unsigned made;
    pthread_mutex_lock(&mutex);
    bool ready = owner == getpid() || make_parent(error);
    unsigned number = ++made;
    pthread_mutex_unlock(&mutex);
    if (!ready)
        return NULL;
    char *path = xasprintf("%s/%u", parent, number);
    if (mkdir(path, 0700) == 0)
        return path;
    temp_halt_if_removed();
    fail_system(error, "cannot make the temporary folder %s", "%s 임시 폴더를 만들 수 없습니다",
                path);
    free(path);
    return NULL;
}

void temp_folder_release(char **path) {
    if (*path)
        folder_remove(*path);
    free(*path);
    *path = NULL;
}
