#include "base/error.h"

#include "base/buffer.h"
#include "base/system_error.h"

#include <errno.h>
#include <string.h>

typedef enum Placement { REPLACE, PREPEND, APPEND } Placement;

/* A message that is too long is cut between characters. */
static void store_message(char message[MAX_ERROR_BYTES], Placement placement, const char *text) {
    AUTO_FREE char *whole = placement == PREPEND  ? xasprintf("%s: %s", text, message)
                            : placement == APPEND ? xasprintf("%s%s", message, text)
                                                  : xstrdup(text);
    size_t size = strnlen(whole, MAX_ERROR_BYTES - 1);
    while (size > 0 && (whole[size] & 0xc0) == 0x80)
        size--;
    memcpy(message, whole, size);
    message[size] = '\0';
}

static bool store_both(Error *error, Placement placement, Translation text) {
    store_message(error->english, placement, text.english);
    store_message(error->korean, placement, text.korean);
    return false;
}

/* Formats both texts before storing either, since an argument may point into the error. */
PRINTF_LIKE(3, 0)
PRINTF_LIKE(4, 0)
static void format_both(Error *error, Placement placement, const char *english, const char *korean,
                        va_list values) {
    AUTO_BUFFER in_english = {0};
    AUTO_BUFFER in_korean = {0};
    va_list again;
    va_copy(again, values);
    buffer_vprintf(&in_english, english, values);
    buffer_vprintf(&in_korean, korean, again);
    va_end(again);
    store_both(error, placement, (Translation){in_english.data, in_korean.data});
}

/* Formats the calling function's own variable arguments, which follow `korean`. */
#define FORMAT_BOTH(error, placement, english, korean)                                             \
    do {                                                                                           \
        va_list values;                                                                            \
        va_start(values, korean);                                                                  \
        format_both(error, placement, english, korean, values);                                    \
        va_end(values);                                                                            \
    } while (0)

static bool set_status(Error *error, Status status) {
    error->status = status;
    error->cause[0] = '\0';
    return false;
}

static bool set_status_and_append_errno(Error *error, Status status, int number) {
    fail_append(error, ": ", ": ");
    fail_append_with(error, system_error_text(number));
    return set_status(error, status);
}

bool fail_with(Error *error, Status status, Translation message) {
    store_both(error, REPLACE, message);
    return set_status(error, status);
}

bool fail_input(Error *error, const char *english, const char *korean, ...) {
    FORMAT_BOTH(error, REPLACE, english, korean);
    return set_status(error, STATUS_BAD_INPUT);
}

bool fail_judge(Error *error, const char *english, const char *korean, ...) {
    FORMAT_BOTH(error, REPLACE, english, korean);
    return set_status(error, STATUS_JUDGE);
}

bool fail_system(Error *error, const char *english, const char *korean, ...) {
    int number = errno;
    FORMAT_BOTH(error, REPLACE, english, korean);
    return set_status_and_append_errno(error, STATUS_JUDGE, number);
}

bool fail_file(Error *error, const char *english, const char *korean, ...) {
    int number = errno;
    FORMAT_BOTH(error, REPLACE, english, korean);
    return set_status_and_append_errno(error, STATUS_BAD_INPUT, number);
}

bool fail_within(Error *error, const char *english, const char *korean, ...) {
    FORMAT_BOTH(error, PREPEND, english, korean);
    return false;
}

bool fail_at(Error *error, const char *format, ...) {
    FORMAT_BOTH(error, PREPEND, format, format);
    return false;
}

bool fail_append(Error *error, const char *english, const char *korean, ...) {
    FORMAT_BOTH(error, APPEND, english, korean);
    return false;
}

bool fail_append_with(Error *error, Translation text) {
    return store_both(error, APPEND, text);
}

bool fail_suggest(Error *error, const char *nearest) {
    return fail_append(error, "; did you mean \"%s\"?", ". 혹시 \"%s\"인가요?", nearest);
}

Translation error_translation(const Error *error) {
    return (Translation){error->english, error->korean};
}

const char *error_message(const Error *error) {
    return translate(error_translation(error));
}
