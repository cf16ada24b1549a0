#include "base/error.h"

#include "base/buffer.h"

#include <errno.h>
#include <string.h>

/* A message that is too long is cut between characters. */
static bool set(Error *error, Status status, const Buffer *message) {
    const char *text = buffer_text(message);
    size_t size = message->size;
    if (size >= sizeof error->message) {
        size = sizeof error->message - 1;
        while (size > 0 && (text[size] & 0xc0) == 0x80)
            size--;
    }
    memcpy(error->message, text, size);
    error->message[size] = '\0';
    error->status = status;
    return false;
}

#define FORMAT_INTO(buffer, format)                                                                \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        buffer_vprintf(buffer, format, arguments);                                                 \
        va_end(arguments);                                                                         \
    } while (0)

bool fail_input(Error *error, const char *format, ...) {
    AUTO_BUFFER message = {0};
    FORMAT_INTO(&message, format);
    return set(error, STATUS_BAD_INPUT, &message);
}

bool fail_judge(Error *error, const char *format, ...) {
    AUTO_BUFFER message = {0};
    FORMAT_INTO(&message, format);
    return set(error, STATUS_JUDGE, &message);
}

bool fail_system(Error *error, const char *format, ...) {
    int cause = errno;
    AUTO_BUFFER message = {0};
    FORMAT_INTO(&message, format);
    buffer_printf(&message, ": %s", strerror(cause));
    return set(error, STATUS_JUDGE, &message);
}

bool fail_within(Error *error, const char *format, ...) {
    AUTO_BUFFER message = {0};
    FORMAT_INTO(&message, format);
    buffer_printf(&message, ": %s", error->message);
    return set(error, error->status, &message);
}
