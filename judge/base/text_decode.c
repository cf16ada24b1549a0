/* Turns bytes into text, with one call of iconv for a whole file. */
#include "base/text.h"

#include "base/file.h"

#include <ctype.h>
#include <iconv.h>
#include <string.h>

#define REPLACEMENT "\uFFFD"

static bool has_utf8_bom(const char *bytes, size_t size) {
    return size >= 3 && memcmp(bytes, "\uFEFF", 3) == 0;
}

static bool has_utf16_unit(const char *bytes, size_t size, const char unit[2]) {
    for (size_t at = 0; at + 2 <= size; at += 2)
        if (memcmp(bytes + at, unit, 2) == 0)
            return true;
    return false;
}

/* A file mostly begins with a BOM or an ASCII character, which UTF-16 and UTF-32 pad with zero
 * bytes. A copied table may begin in Korean, and then its line feeds show that it is UTF-16. */
const char *text_encoding(const char *bytes, size_t size) {
    if (size >= 4 && !bytes[2] && !bytes[3])
        return "UTF-32LE";
    if (size >= 4 && !bytes[0] && !bytes[1])
        return "UTF-32BE";
    if (size >= 2 && ((isascii(bytes[0]) && !bytes[1]) || memcmp(bytes, "\xFF\xFE", 2) == 0))
        return "UTF-16LE";
    if (size >= 2 && ((!bytes[0] && isascii(bytes[1])) || memcmp(bytes, "\xFE\xFF", 2) == 0))
        return "UTF-16BE";
    if (has_utf8_bom(bytes, size) || text_is_utf8(bytes, size))
        return NULL;
    if (has_utf16_unit(bytes, size, "\n\0"))
        return "UTF-16LE";
    return has_utf16_unit(bytes, size, "\0\n") ? "UTF-16BE" : "CP949";
}

/* Appends nothing unless all of `bytes` is in the encoding. */
static bool convert(const char *encoding, const char *bytes, size_t size, Buffer *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    size_t room = 2 * size; /* none of these encodings grows by more than half */
    char *from = (char *)bytes, *start = buffer_reserve(out, room), *to = start;
    bool converted = iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    buffer_resize(out, out->size + (converted ? (size_t)(to - start) : 0));
    return converted;
}

/* From `start` on, drops a leading BOM and turns CRLF and CR into LF. */
static void normalize(Buffer *text, size_t start) {
    char *to = text->data + start;
    const char *from = to, *end = text->data + text->size;
    while (text_starts_with(from, "\uFEFF"))
        from += 3;
    if (from == to && !memchr(from, '\r', (size_t)(end - from)))
        return;
    for (; from < end; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    buffer_resize(text, (size_t)(to - text->data));
}

bool text_decode(const char *bytes, size_t size, Buffer *text) {
    size_t start = text->size;
    buffer_reserve(text, size);
    const char *encoding = text_encoding(bytes, size);
    /* Without a BOM, text_encoding has already checked that UTF-8 is valid. */
    bool whole = encoding ? convert(encoding, bytes, size, text)
                          : !has_utf8_bom(bytes, size) || text_is_utf8(bytes, size);
    if (whole && !encoding)
        buffer_add(text, bytes, size);
    else if (!whole)
        text_repair(text, bytes, size);
    normalize(text, start);
    return whole;
}

bool text_read_file(const char *path, size_t max_size, Buffer *text, Error *error) {
    AUTO_BUFFER bytes = {0};
    size_t start = text->size;
    if (!file_read(path, max_size, &bytes, error))
        return false;
    if (text_decode(buffer_text(&bytes), bytes.size, text))
        return true;
    const char *bad = memmem(text->data + start, text->size - start, REPLACEMENT, 3);
    size_t line = 1;
    for (const char *at = text->data + start; bad && at < bad; at++)
        line += *at == '\n';
    return fail_input(error, "%s:%zu: this is not UTF-8, UTF-16 or CP949 text; save it as UTF-8",
                      "%s:%zu: UTF-8, UTF-16, CP949 중 어느 것으로도 읽을 수 없습니다. UTF-8로 "
                      "저장하세요",
                      path, line);
}
