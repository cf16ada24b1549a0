#include "lang/native/host/channel.h"

#include "sandbox/protocol.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

enum { LONG_REPLY_BYTES = 64 << 10 };

typedef struct Bytes {
    char *data;
    size_t size, capacity;
} Bytes;

/* Most requests and replies fit here, which saves a child the page fault of a new mapping. */
static char small_request[1280], small_reply[256];
static Bytes request = {small_request, 0, sizeof small_request};
static Bytes reply = {small_reply, 0, sizeof small_reply};
static size_t taken;
static bool large_request, paused, charging_rest;

static void send_parts(char tag, const void *head, size_t head_size, const void *rest,
                       size_t rest_size) {
    char header[RECORD_HEADER_SIZE] = {tag};
    uint32_t size = (uint32_t)(head_size + rest_size);
    memcpy(header + 1, &size, sizeof size);
    struct iovec parts[] = {
        {header, sizeof header}, {(void *)head, head_size}, {(void *)rest, rest_size}};
    for (size_t left = sizeof header + size; left > 0;) {
        ssize_t wrote = writev(CHANNEL_DESCRIPTOR, parts, 3);
        if (wrote < 0 && errno != EINTR)
            return;
        for (int i = 0; i < 3 && wrote > 0; i++) {
            size_t done = (size_t)wrote < parts[i].iov_len ? (size_t)wrote : parts[i].iov_len;
            parts[i] = (struct iovec){(char *)parts[i].iov_base + done, parts[i].iov_len - done};
            wrote -= (ssize_t)done;
            left -= done;
        }
    }
}

void channel_send(char tag, const void *content, size_t size) {
    send_parts(tag, content, size, "", 0);
}

void channel_fail(Fault fault, const char *message) {
    send_parts('F', &(char){(char)fault}, 1, message, strlen(message));
    _exit(0);
}

static void set_paused(bool wanted) {
    if (paused == wanted)
        return;
    paused = wanted;
    channel_send(wanted ? RECORD_PAUSE : RECORD_RESUME, "", 0);
    int saved_errno = errno;
    while (read(CHANNEL_DESCRIPTOR, &(char){0}, 1) < 0 && errno == EINTR)
        continue;
    errno = saved_errno;
}

void clock_pause_if_large(void) {
    if (large_request && !charging_rest)
        set_paused(true);
}

void clock_resume(void) {
    set_paused(false);
}

void clock_charge_rest(void) {
    charging_rest = true;
    set_paused(false);
}

static void grow(Bytes *bytes, size_t capacity) {
    bool mapped = bytes->data != small_request && bytes->data != small_reply;
    char *data =
        mapped ? mremap(bytes->data, bytes->capacity, capacity, MREMAP_MAYMOVE)
               : mmap(NULL, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (data == MAP_FAILED)
        channel_fail(FAULT_MEMORY, "");
    if (!mapped)
        memcpy(data, bytes->data, bytes->size);
    bytes->data = data;
    bytes->capacity = capacity;
}

static void receive_until(int descriptor, size_t size) {
    if (size > request.capacity)
        grow(&request, size);
    while (request.size < size) {
        ssize_t got =
            read(descriptor, request.data + request.size, request.capacity - request.size);
        if (got == 0 || (got < 0 && errno != EINTR))
            _exit(1);
        if (got > 0)
            request.size += (size_t)got;
    }
}

void request_receive(int descriptor) {
    uint32_t size;
    receive_until(descriptor, RECORD_HEADER_SIZE);
    memcpy(&size, request.data + 1, sizeof size);
    receive_until(descriptor, RECORD_HEADER_SIZE + (size_t)size);
    taken = RECORD_HEADER_SIZE;
    paused = large_request = request.data[0] == RECORD_LARGE_CALL;
}

const char *request_take(size_t size) {
    clock_pause_if_large();
    if (size > request.size - taken)
        channel_fail(FAULT_EXCEPTION, CODE_MARK "judge_memory_overwritten");
    taken += size;
    return request.data + taken - size;
}

void request_free_taken(void) {
    if (request.data != small_request)
        madvise(request.data, taken & ~((size_t)getpagesize() - 1), MADV_DONTNEED);
}

void reply_put(const void *bytes, size_t size) {
    if (reply.size + size > LONG_REPLY_BYTES && !charging_rest)
        set_paused(true);
    if (size > reply.capacity - reply.size)
        grow(&reply, (reply.size + size) * 2 + (64 << 10));
    memcpy(reply.data + reply.size, bytes, size);
    reply.size += size;
}

void reply_send(double call_ms) {
    send_parts('V', &call_ms, sizeof call_ms, reply.data, reply.size);
    _exit(0);
}
