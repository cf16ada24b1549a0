#include "report/pen.h"

#include "base/text.h"

#include <string.h>

static const char *const STYLES[] = {
    [TONE_GOOD] = "\033[32m", [TONE_BAD] = "\033[1;31m", [TONE_WARNING] = "\033[1;33m",
    [TONE_QUIET] = "\033[2m", [TONE_STRONG] = "\033[1m",
};

void pen_write(Pen pen, Tone tone, const char *text) {
    bool styled = pen.color && tone != TONE_PLAIN && *text;
    if (styled)
        buffer_puts(pen.out, STYLES[tone]);
    text_escape(pen.out, text, strlen(text), false);
    if (styled)
        buffer_puts(pen.out, "\033[0m");
}

void pen_printf(Pen pen, Tone tone, const char *format, ...) {
    AUTO_BUFFER text = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&text, format, values);
    va_end(values);
    pen_write(pen, tone, buffer_text(&text));
}

void pen_pad(Pen pen, Tone tone, const char *text, size_t width) {
    size_t used = pen_width(text);
    pen_write(pen, tone, text);
    pen_space(pen, used < width ? width - used : 0);
}

void pen_space(Pen pen, size_t count) {
    memset(buffer_reserve(pen.out, count), ' ', count);
    buffer_resize(pen.out, pen.out->size + count);
}

void pen_line(Pen pen, Tone tone, const char *text) {
    pen_write(pen, tone, text);
    buffer_putc(pen.out, '\n');
}

size_t pen_width(const char *text) {
    AUTO_BUFFER shown = {0};
    text_escape(&shown, text, strlen(text), false);
    return text_width(buffer_text(&shown), shown.size);
}

void pen_send(Pen pen, FILE *stream) {
    fwrite(buffer_text(pen.out), 1, pen.out->size, stream);
    buffer_resize(pen.out, 0);
}
