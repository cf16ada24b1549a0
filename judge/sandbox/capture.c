#include "sandbox/capture.h"

#include "base/file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { KEPT_AT_EACH_END = 16 << 10 };

static bool reset(int stream) {
    return fcntl(stream, F_SETFL, O_APPEND) == 0 && lseek(stream, 0, SEEK_SET) == 0;
}

int capture_open(void) {
    int stream = memfd_create("stream", MFD_CLOEXEC);
    /* Without any rights, it cannot be opened again through /proc to be emptied or overwritten. */
    if (stream >= 0 && (fchmod(stream, 0) != 0 || !reset(stream)))
        close_indirect(&stream);
    return stream;
}

size_t capture_size(int stream) {
    struct stat status;
    return fstat(stream, &status) == 0 ? (size_t)status.st_size : 0;
}

static void append(Buffer *text, int stream, size_t offset, size_t size) {
    ssize_t got = pread(stream, buffer_reserve(text, size), size, (off_t)offset);
    buffer_resize(text, text->size + (got > 0 ? (size_t)got : 0));
}

/* The nearest place from `offset` on that is not inside a UTF-8 character. */
static size_t boundary(int stream, size_t offset) {
    unsigned char next[3] = {0};
    ssize_t got = pread(stream, next, sizeof next, (off_t)offset);
    for (ssize_t i = 0; i < got && (next[i] & 0xc0) == 0x80; i++)
        offset++;
    return offset;
}

static bool empty(int stream, size_t size) {
    return (size == 0 || ftruncate(stream, 0) == 0) && reset(stream);
}

bool capture_drain_whole(int stream, Buffer *text) {
    size_t size = capture_size(stream);
    if (size > 0)
        append(text, stream, 0, size);
    return empty(stream, size);
}

bool capture_drain(int stream, Buffer *text) {
    size_t size = capture_size(stream);
    if (size > 2 * KEPT_AT_EACH_END + 256) {
        size_t head = boundary(stream, KEPT_AT_EACH_END);
        size_t tail = boundary(stream, size - KEPT_AT_EACH_END);
        append(text, stream, 0, head);
        /* Not translated: it becomes part of the output, which is stored and read in any locale. */
        buffer_printf(text, "\n[... %zu bytes left out ...]\n", tail - head);
        append(text, stream, tail, size - tail);
    } else if (size > 0) {
        append(text, stream, 0, size);
    }
    return empty(stream, size);
}
