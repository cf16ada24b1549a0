#include "sandbox/scratch.h"

#include "base/file.h"
#include "base/text.h"
#include "sandbox/sandbox.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_BYTES = MAX_SCRATCH_MB << 20, MAX_ENTRIES = 4096, MAX_DEPTH = 16 };

typedef struct ScratchTotals {
    const char *path;
    off_t bytes;
    int entries, depth;
    bool exceeded;
    ino_t *held; /* the files that the process is known to hold, so that none counts twice */
    size_t held_count;
    bool process_seen;
} ScratchTotals;

/* Making or deleting an entry sets its folder's time of modification, and a solution may not. */
void scratch_mark_unused(int folder) {
    futimens(folder, (struct timespec[]){{.tv_nsec = UTIME_OMIT}, {.tv_sec = 0}});
}

bool scratch_is_unused(int folder) {
    struct stat status;
    return fstat(folder, &status) == 0 && status.st_mtime == 0;
}

static void count(ScratchTotals *totals, off_t bytes) {
    totals->bytes += bytes;
    totals->entries++;
    totals->exceeded |=
        totals->bytes > MAX_BYTES || totals->entries > MAX_ENTRIES || totals->depth > MAX_DEPTH;
}

static void add_entry(void *context, int folder, const char *name) {
    ScratchTotals *totals = context;
    struct stat status;
    if (totals->exceeded || fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    count(totals, status.st_blocks * 512);
    if (!S_ISDIR(status.st_mode))
        return;
    /* A solution could otherwise hide files from this count in an unreadable folder. */
    if ((status.st_mode & 0700) != 0700)
        fchmodat(folder, name, 0700, 0);
    AUTO_CLOSE int inner = openat(folder, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    totals->depth++;
    if (inner >= 0)
        folder_visit(inner, add_entry, totals);
    totals->depth--;
}

/* Returns false for a file that has been noted before. */
static bool note_held(ScratchTotals *totals, ino_t file) {
    for (size_t i = 0; i < totals->held_count; i++)
        if (totals->held[i] == file)
            return false;
    *ARRAY_PUSH(totals->held, totals->held_count) = file;
    return true;
}

/* A path that is too long to read counts as inside, since a solution can make one only there. */
static bool leads_inside(const ScratchTotals *totals, int descriptors, const char *name) {
    char target[PATH_MAX] = "";
    return readlinkat(descriptors, name, target, sizeof target - 1) < 0 ||
           text_starts_with(target, totals->path);
}

static void add_descriptor(void *context, int descriptors, const char *name) {
    ScratchTotals *totals = context;
    struct stat status;
    if (fstatat(descriptors, name, &status, 0) == 0 && leads_inside(totals, descriptors, name) &&
        note_held(totals, status.st_ino) && status.st_nlink == 0)
        count(totals, status.st_blocks * 512);
}

/* Only root can learn the size of a deleted file that is mapped and no longer open, so such a file
 * counts as the largest that a solution can make. */
static void add_mapping(ScratchTotals *totals, const char *line) {
    if (!strstr(line, totals->path) || !text_ends_with(line, " (deleted)\n"))
        return;
    int inode_at = 0; /* after the addresses, the rights, the offset and the device */
    if (sscanf(line, "%*s %*s %*s %*s %n", &inode_at) == 0 &&
        note_held(totals, strtoull(line + inode_at, NULL, 10)))
        count(totals, MAX_BYTES);
}

static void add_mappings(ScratchTotals *totals, int thread) {
    FILE *maps = fdopen(openat(thread, "maps", O_RDONLY | O_CLOEXEC), "r");
    if (!maps)
        return;
    AUTO_FREE char *line = NULL;
    for (size_t size = 0; !totals->exceeded && getline(&line, &size, maps) > 0;) {
        totals->process_seen = true;
        add_mapping(totals, line);
    }
    fclose(maps);
}

/* Threads share their descriptors and mappings, so one is enough, unless it has exited. */
static void add_thread(void *context, int threads, const char *name) {
    ScratchTotals *totals = context;
    if (totals->process_seen)
        return;
    AUTO_CLOSE int thread = openat(threads, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    AUTO_CLOSE int descriptors = openat(thread, "fd", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptors >= 0 && folder_visit(descriptors, add_descriptor, totals))
        add_mappings(totals, thread);
}

static void add_deleted_files(ScratchTotals *totals, pid_t pid) {
    AUTO_FREE char *path = xasprintf("/proc/%d/task", pid);
    AUTO_CLOSE int threads = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (threads >= 0)
        folder_visit(threads, add_thread, totals);
    free(totals->held);
}

bool scratch_is_exceeded(int folder, const char *path, pid_t pid) {
    if (scratch_is_unused(folder))
        return false;
    ScratchTotals totals = {.path = path};
    /* In this order, a file that is deleted meanwhile does not count twice. */
    if (pid > 0)
        add_deleted_files(&totals, pid);
    folder_visit(folder, add_entry, &totals);
    return totals.exceeded;
}
