/* Writing JSON. jansson would print 0.1 as 0.10000000000000001, and leave C1 controls raw. */
#include "base/json.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void write_value(Buffer *out, const json_t *value, size_t stop);

static void write_real(Buffer *out, double number) {
    char digits[32];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtod(digits, NULL) == number)
            break;
    }
    buffer_puts(out, digits);
    if (!strpbrk(digits, ".e"))
        buffer_puts(out, ".0");
}

static void write_escape(Buffer *out, int32_t c) {
    static const char RAW[] = "\"\\\n\r\t", ESCAPED[] = "\"\\nrt";
    const char *known = c > 0 && c < 0x80 ? strchr(RAW, c) : NULL;
    if (known)
        buffer_printf(out, "\\%c", ESCAPED[known - RAW]);
    else
        buffer_printf(out, "\\u%04x", c == TEXT_INVALID ? 0xFFFDU : (unsigned)c);
}

static void write_string(Buffer *out, const char *bytes, size_t size) {
    size_t written = 0;
    buffer_putc(out, '"');
    for (size_t at = 0; at < size;) {
        size_t start = at;
        int32_t c = text_next(bytes, size, &at);
        if (c == '"' || c == '\\' || c == TEXT_INVALID || text_is_control(c)) {
            buffer_add(out, bytes + written, start - written);
            write_escape(out, c);
            written = at;
        }
    }
    buffer_add(out, bytes + written, size - written);
    buffer_putc(out, '"');
}

static void write_array(Buffer *out, const json_t *array, size_t stop) {
    size_t count = json_array_size(array);
    buffer_putc(out, '[');
    for (size_t i = 0; i < count && out->size <= stop; i++) {
        if (i > 0)
            buffer_add(out, ", ", 2);
        write_value(out, json_array_get(array, i), stop);
    }
    buffer_putc(out, ']');
}

static void write_object(Buffer *out, const json_t *object, size_t stop) {
    const char *key, *separator = "";
    json_t *member;
    buffer_putc(out, '{');
    json_object_foreach ((json_t *)object, key, member) {
        buffer_puts(out, separator);
        write_string(out, key, strlen(key));
        buffer_add(out, ": ", 2);
        write_value(out, member, stop);
        separator = ", ";
    }
    buffer_putc(out, '}');
}

/* Arrays end early once `out` is longer than `stop`. */
static void write_value(Buffer *out, const json_t *value, size_t stop) {
    if (json_is_integer(value))
        buffer_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_string(value))
        write_string(out, json_string_value(value), json_string_length(value));
    else if (json_is_array(value))
        write_array(out, value, stop);
    else if (json_is_object(value))
        write_object(out, value, stop);
    else if (json_is_real(value))
        write_real(out, json_real_value(value));
    else if (json_is_boolean(value))
        buffer_puts(out, json_is_true(value) ? "true" : "false");
    else
        buffer_puts(out, "null");
}

void json_write(Buffer *out, const json_t *value) {
    write_value(out, value, SIZE_MAX);
}

char *json_excerpt(const json_t *value, size_t max_size) {
    Buffer text = {0};
    write_value(&text, value, max_size);
    if (text.size > max_size) {
        buffer_resize(&text, text_character_start(text.data, max_size));
        buffer_puts(&text, "...");
    }
    return buffer_take(&text);
}
