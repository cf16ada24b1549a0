#include "base/file.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void close_indirect(int *descriptor) {
    int saved = errno;
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
    errno = saved;
}

/* A path that is wrong is the user's to mend; a system that is short of something is not. */
static bool fail_to(Error *error, const char *verb, const char *path) {
    bool shortage = errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == ENOSPC ||
                    errno == EDQUOT || errno == EIO || errno == EFBIG;
    fail_system(error, "cannot %s %s", "cannot %s %s", verb, path);
    error->status = shortage ? STATUS_JUDGE : STATUS_BAD_INPUT;
    return false;
}

static bool fail_too_large(Error *error, const char *name, size_t max_size) {
    bool megabytes = max_size >= 1 << 20;
    return fail_input(error, "%s is too large: the limit is %zu %s",
                      "%s is too large: the limit is %zu %s", name,
                      max_size >> (megabytes ? 20 : 10), megabytes ? "MB" : "KB");
}

bool file_read_descriptor(int descriptor, const char *name, size_t max_size, Buffer *content,
                          Error *error) {
    size_t start = content->size;
    for (;;) {
        char *end = buffer_reserve(content, 1024);
        ssize_t got = read(descriptor, end, content->capacity - content->size - 1);
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return fail_to(error, "read", name);
        if (got > 0)
            buffer_resize(content, content->size + (size_t)got);
        if (content->size - start > max_size)
            return fail_too_large(error, name, max_size);
    }
}

bool file_read(const char *path, size_t max_size, Buffer *content, Error *error) {
    AUTO_CLOSE int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        return fail_to(error, "read", path);
    if (S_ISDIR(status.st_mode))
        return fail_input(error, "%s is a directory, where a file is needed",
                          "%s is a directory, where a file is needed", path);
    if (!S_ISREG(status.st_mode))
        return fail_input(error, "%s is not a regular file", "%s is not a regular file", path);
    if ((size_t)status.st_size > max_size)
        return fail_too_large(error, path, max_size);
    buffer_reserve(content, (size_t)status.st_size + 1024);
    return file_read_descriptor(file, path, max_size, content, error);
}

bool file_write_descriptor(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(descriptor, (const char *)bytes + done, size - done);
        if (wrote < 0 && errno != EINTR)
            return false;
        if (wrote > 0)
            done += (size_t)wrote;
    }
    return true;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    AUTO_CLOSE int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (file < 0 || !file_write_descriptor(file, bytes, size))
        return fail_system(error, "cannot write %s", "cannot write %s", path);
    return true;
}

/* Writes the content durably under a new name beside `path`. NULL with errno set. */
static char *write_draft(const char *path, const void *bytes, size_t size) {
    static atomic_uint drafts;
    AUTO_FREE char *folder = path_folder(path);
    char *draft = NULL;
    AUTO_CLOSE int file = -1;
    do {
        free(draft);
        draft = xasprintf("%s/.judge-%d-%u.tmp", folder, getpid(), atomic_fetch_add(&drafts, 1));
        file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (file < 0 && errno == EEXIST);
    struct stat old;
    if (file >= 0 && stat(path, &old) == 0)
        fchmod(file, old.st_mode & 0777);
    if (file >= 0 && file_write_descriptor(file, bytes, size) && fsync(file) == 0)
        return draft;
    int cause = errno;
    if (file >= 0)
        unlink(draft);
    free(draft);
    errno = cause;
    return NULL;
}

static bool rename_without_replacing(const char *from, const char *to) {
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return true;
    return (errno == EINVAL || errno == ENOSYS) && link(from, to) == 0 && unlink(from) == 0;
}

static bool publish(const char *path, const void *bytes, size_t size, bool replace, Error *error) {
    AUTO_FREE char *draft = write_draft(path, bytes, size);
    if (!draft)
        return fail_to(error, "write", path);
    if (!(replace ? rename(draft, path) == 0 : rename_without_replacing(draft, path))) {
        if (errno == EEXIST)
            fail_input(error, "%s already exists, and was left as it is",
                       "%s already exists, and was left as it is", path);
        else
            fail_to(error, "write", path);
        unlink(draft);
        return false;
    }
    AUTO_FREE char *folder_path = path_folder(path);
    AUTO_CLOSE int folder = open(folder_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0)
        fsync(folder);
    return true;
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error) {
    AUTO_FREE char *resolved = realpath(path, NULL);
    if (resolved && !file_exists(resolved))
        return fail_input(error, "%s is not a regular file", "%s is not a regular file", path);
    if (resolved && access(resolved, W_OK) != 0)
        return fail_to(error, "write", path);
    return publish(resolved ? resolved : path, bytes, size, true, error);
}

bool file_create(const char *path, const void *bytes, size_t size, Error *error) {
    return publish(path, bytes, size, false, error);
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}
