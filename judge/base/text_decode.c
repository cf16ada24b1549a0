/* Recognising the encoding that a file was saved in. */
#include "base/text.h"

#include "base/file.h"

#include <iconv.h>
#include <string.h>

#define REPLACEMENT "\xEF\xBF\xBD"

enum { SAMPLE_BYTES = 4096 };

typedef struct Encoding {
    const char *name;
    const char *mark; /* its byte order mark, of `unit` bytes */
    size_t unit;
    size_t low_byte; /* where in a unit an ASCII character lies */
} Encoding;

/* UTF-32 comes first, because its little-endian mark begins with that of UTF-16. */
static const Encoding WIDE_ENCODINGS[] = {
    {"UTF-32LE", "\xFF\xFE\0\0", 4, 0},
    {"UTF-32BE", "\0\0\xFE\xFF", 4, 3},
    {"UTF-16LE", "\xFF\xFE", 2, 0},
    {"UTF-16BE", "\xFE\xFF", 2, 1},
};

static bool is_ascii_unit(const char *unit, const Encoding *encoding) {
    for (size_t i = 0; i < encoding->unit; i++) {
        unsigned char byte = (unsigned char)unit[i];
        if (i == encoding->low_byte ? byte == 0 || byte >= 0x80 : byte != 0)
            return false;
    }
    return true;
}

/* Code and JSON are largely ASCII, which a wide encoding pads with zeros; other text has none. */
static size_t ascii_bytes(const char *bytes, size_t size, const Encoding *encoding) {
    size_t count = 0;
    for (size_t at = 0; at + encoding->unit <= size; at += encoding->unit)
        count += is_ascii_unit(bytes + at, encoding) ? encoding->unit : 0;
    return count;
}

static const Encoding *wide_encoding(const char *bytes, size_t size) {
    size_t sample = size < SAMPLE_BYTES ? size : SAMPLE_BYTES;
    bool has_zeros = memchr(bytes, 0, sample) != NULL;
    const Encoding *best = NULL;
    size_t most = sample / 5;
    for (size_t i = 0; i < COUNT_OF(WIDE_ENCODINGS); i++) {
        const Encoding *encoding = &WIDE_ENCODINGS[i];
        if (size >= encoding->unit && memcmp(bytes, encoding->mark, encoding->unit) == 0)
            return encoding;
        bool possible = has_zeros && size % encoding->unit == 0;
        size_t ascii = possible ? ascii_bytes(bytes, sample, encoding) : 0;
        if (ascii > most) {
            most = ascii;
            best = encoding;
        }
    }
    return best;
}

/* Appends `bytes` as UTF-8. Each `unit` of bytes that does not decode becomes U+FFFD. */
static bool convert(const char *encoding, size_t unit, const char *bytes, size_t size,
                    Buffer *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        text_repair(out, bytes, size);
        return false;
    }
    bool whole = true;
    char *from = (char *)bytes;
    while (size > 0) {
        size_t room = 2 * size + 4; /* none of these encodings grows by more than half */
        char *start = buffer_reserve(out, room), *to = start;
        size_t outcome = iconv(converter, &from, &size, &to, &room);
        buffer_resize(out, out->size + (size_t)(to - start));
        if (outcome == (size_t)-1) {
            size_t skipped = size < unit ? size : unit;
            buffer_puts(out, REPLACEMENT);
            from += skipped;
            size -= skipped;
            whole = false;
        }
    }
    iconv_close(converter);
    return whole;
}

/* Appends nothing unless all of `bytes` is in the one encoding. */
static bool decode_utf8_or_cp949(const char *bytes, size_t size, Buffer *out) {
    size_t start = out->size;
    if (text_is_utf8(bytes, size)) {
        buffer_add(out, bytes, size);
        return true;
    }
    if (convert("CP949", 1, bytes, size, out))
        return true;
    buffer_resize(out, start);
    return false;
}

/* A file that went through two editors can have lines in each encoding. */
static bool decode_by_line(const char *bytes, size_t size, Buffer *out) {
    bool whole = true;
    while (size > 0) {
        const char *newline = memchr(bytes, '\n', size);
        size_t length = newline ? (size_t)(newline - bytes) + 1 : size;
        if (!decode_utf8_or_cp949(bytes, length, out)) {
            text_repair(out, bytes, length);
            whole = false;
        }
        bytes += length;
        size -= length;
    }
    return whole;
}

static void unify_line_ends(Buffer *text, size_t start) {
    char *end = text->data + text->size;
    char *to = memchr(text->data + start, '\r', text->size - start);
    if (!to)
        return;
    for (const char *from = to; from < end; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    buffer_resize(text, (size_t)(to - text->data));
}

static bool decode(const char *bytes, size_t size, Buffer *text) {
    const Encoding *wide = wide_encoding(bytes, size);
    if (wide) {
        size_t mark = memcmp(bytes, wide->mark, wide->unit) == 0 ? wide->unit : 0;
        return convert(wide->name, wide->unit, bytes + mark, size - mark, text);
    }
    while (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        bytes += 3;
        size -= 3;
    }
    return decode_utf8_or_cp949(bytes, size, text) || decode_by_line(bytes, size, text);
}

bool text_decode(const char *bytes, size_t size, Buffer *text) {
    size_t start = text->size;
    buffer_add(text, "", 0);
    bool whole = size == 0 || decode(bytes, size, text);
    if (text->size > start)
        unify_line_ends(text, start);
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
                      "%s:%zu: this is not UTF-8, UTF-16 or CP949 text; save it as UTF-8", path,
                      line);
}
