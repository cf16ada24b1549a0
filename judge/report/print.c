#include "report/print.h"

#include "base/text.h"

#include <string.h>

static const char *const STYLES[] = {
    [TONE_GOOD] = "\033[32m", [TONE_BAD] = "\033[1;31m", [TONE_WARNING] = "\033[1;33m",
    [TONE_QUIET] = "\033[2m", [TONE_STRONG] = "\033[1m",
};

PRINTF_LIKE(3, 0)
static void print_formatted(const Output *output, Tone tone, const char *format, va_list values) {
    AUTO_BUFFER text = {0};
    AUTO_BUFFER shown = {0};
    buffer_vprintf(&text, format, values);
    text_escape(&shown, buffer_text(&text), text.size, false);
    if (output->color && tone != TONE_PLAIN && shown.size > 0)
        fprintf(output->stream, "%s%s\033[0m", STYLES[tone], shown.data);
    else
        fputs(buffer_text(&shown), output->stream);
}

void print_text(const Output *output, Tone tone, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_formatted(output, tone, format, values);
    va_end(values);
}

void print_line(const Output *output, Tone tone, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_formatted(output, tone, format, values);
    va_end(values);
    print_newline(output);
}

void print_lines(const Output *output, const List *lines) {
    for (size_t i = 0; i < lines->count; i++)
        print_line(output, TONE_PLAIN, "%s", lines->items[i]);
}

void print_newline(const Output *output) {
    fputc('\n', output->stream);
}

void print_padded(const Output *output, Tone tone, const char *text, size_t width) {
    size_t used = printed_width(text);
    print_text(output, tone, "%s", text);
    print_spaces(output, used < width ? width - used : 0);
}

void print_spaces(const Output *output, size_t count) {
    fprintf(output->stream, "%*s", (int)count, "");
}

size_t printed_width(const char *text) {
    AUTO_BUFFER shown = {0};
    text_escape(&shown, text, strlen(text), false);
    return text_width(buffer_text(&shown), shown.size);
}

static ssize_t append(void *buffer, const char *bytes, size_t size) {
    buffer_add(buffer, bytes, size);
    return (ssize_t)size;
}

Output print_to_buffer(Buffer *buffer, bool color) {
    FILE *stream = fopencookie(buffer, "w", (cookie_io_functions_t){.write = append});
    if (!stream)
        alloc_failed();
    return (Output){.stream = stream, .color = color};
}
