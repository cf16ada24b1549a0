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

/* A lack of descriptors, memory or disk is the judge's failure. Any other errno means that the user
 * named a path that cannot be used. */
static Status status_of_errno(void) {
    bool system_failed = errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == ENOSPC ||
                         errno == EDQUOT || errno == EIO || errno == EFBIG;
    return system_failed ? STATUS_JUDGE : STATUS_BAD_INPUT;
}

/* Here, in fail_too_large and in file_read_descriptor, a NULL `path` is standard input. */
static bool fail_read(Error *error, const char *path) {
    Status status = status_of_errno();
    if (path)
        fail_system(error, "cannot read %s", "%s 파일을 읽을 수 없습니다", path);
    else
        fail_system(error, "cannot read standard input", "표준 입력을 읽을 수 없습니다");
    error->status = status;
    return false;
}

static bool fail_write(Error *error, const char *path, Status status) {
    fail_system(error, "cannot write %s", "%s 파일을 쓸 수 없습니다", path);
    error->status = status;
    return false;
}

static bool fail_not_regular(Error *error, const char *path) {
    return fail_input(error, "%s is not a regular file", "%s: 일반 파일이 아닙니다", path);
}

static bool fail_too_large(Error *error, const char *path, size_t max_size) {
    if (path)
        fail_input(error, "%s is too large", "%s 파일이 너무 큽니다", path);
    else
        fail_input(error, "standard input is too large", "표준 입력이 너무 큽니다");
    bool megabytes = max_size >= 1 << 20;
    return fail_append(error, ": the limit is %zu %s", ". 한도는 %zu %s입니다",
                       max_size >> (megabytes ? 20 : 10), megabytes ? "MB" : "KB");
}

bool file_read_descriptor(int descriptor, const char *path, size_t max_size, Buffer *content,
                          Error *error) {
    size_t start = content->size;
    for (;;) {
        char *end = buffer_reserve(content, 1024);
        ssize_t got = read(descriptor, end, content->capacity - content->size - 1);
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return fail_read(error, path);
        if (got > 0)
            buffer_resize(content, content->size + (size_t)got);
        if (content->size - start > max_size)
            return fail_too_large(error, path, max_size);
    }
}

bool file_read(const char *path, size_t max_size, Buffer *content, Error *error) {
    AUTO_CLOSE int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        return fail_read(error, path);
    if (S_ISDIR(status.st_mode))
        return fail_input(error, "%s is a directory, where a file is needed",
                          "%s: 파일이 필요한데 폴더입니다", path);
    if (!S_ISREG(status.st_mode))
        return fail_not_regular(error, path);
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
        return fail_write(error, path, STATUS_JUDGE);
    return true;
}

/* Creates an empty, hidden file in the folder of `path`. The caller frees `*name`. */
static int create_sibling(const char *path, mode_t mode, char **name) {
    static atomic_uint count;
    AUTO_FREE char *folder = path_folder(path);
    for (;;) {
        *name = xasprintf("%s/.judge-%d-%u.tmp", folder, getpid(), atomic_fetch_add(&count, 1));
        int file = open(*name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file >= 0 || errno != EEXIST)
            return file;
        free(*name);
    }
}

/* What a file is to hold: `bytes`, or everything in `spool` if that is not -1. */
typedef struct FileContent {
    const void *bytes;
    size_t size;
    int spool;
} FileContent;

static bool write_content(int file, FileContent content) {
    if (content.spool < 0)
        return file_write_descriptor(file, content.bytes, content.size);
    char block[1 << 16];
    off_t offset = 0;
    for (ssize_t size; (size = pread(content.spool, block, sizeof block, offset)); offset += size)
        if (size < 0 || !file_write_descriptor(file, block, (size_t)size))
            return false;
    return true;
}

static int rename_without_replacing(const char *from, const char *to) {
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return 0;
    return (errno == EINVAL || errno == ENOSYS) && link(from, to) == 0 ? unlink(from) : -1;
}

/* Writes and syncs a new file beside `path`, then moves it there. False with errno set. */
static bool write_atomically(const char *path, FileContent content,
                             int (*move)(const char *from, const char *to)) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    AUTO_FREE char *draft = NULL;
    AUTO_CLOSE int file = create_sibling(path, exists ? old.st_mode & 0777 : 0666, &draft);
    if (file < 0)
        return false;
    /* Restores the bits that the umask removed. It may fail: some file systems have no modes. */
    if (exists)
        fchmod(file, old.st_mode & 0777);
    if (!write_content(file, content) || fsync(file) != 0 || move(draft, path) != 0) {
        int cause = errno;
        unlink(draft);
        errno = cause;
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
        return fail_not_regular(error, path);
    if (resolved && access(resolved, W_OK) != 0)
        return fail_write(error, path, status_of_errno());
    const char *target = resolved ? resolved : path;
    return write_atomically(target, (FileContent){bytes, size, -1}, rename) ||
           fail_write(error, target, status_of_errno());
}

bool file_create(const char *path, const void *bytes, size_t size, Error *error) {
    if (write_atomically(path, (FileContent){bytes, size, -1}, rename_without_replacing))
        return true;
    if (errno != EEXIST)
        return fail_write(error, path, status_of_errno());
    return fail_input(error, "%s already exists, and was left as it is",
                      "%s 파일이 이미 있어 그대로 두었습니다", path);
}

int file_open_spool(const char *path) {
    AUTO_FREE char *name = NULL;
    int spool = create_sibling(path, 0600, &name);
    if (spool >= 0)
        unlink(name);
    return spool;
}

bool file_replace_from_spool(const char *path, int spool) {
    return write_atomically(path, (FileContent){.spool = spool}, rename);
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}
