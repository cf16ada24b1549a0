/* Turns bytes into text: chooses one encoding for the whole file, and lets iconv read it. */
#include "base/text.h"

#include "base/file.h"

#include <iconv.h>
#include <string.h>

#define REPLACEMENT "\uFFFD"

typedef struct Encoding {
    const char *name; /* for iconv; NULL for UTF-8, which needs no converting */
    size_t unit;      /* bytes in a code unit */
    bool big_endian;
} Encoding;

static const Encoding UTF8 = {NULL, 1, false}, CP949 = {"CP949", 1, false};
/* UTF-32 comes first, because a file in UTF-32LE begins like one in UTF-16LE. */
static const Encoding WIDE[] = {
    {"UTF-32LE", 4, false}, {"UTF-32BE", 4, true}, {"UTF-16LE", 2, false}, {"UTF-16BE", 2, true}};

/* The code unit that starts at `at`, or 0 if none does. */
static uint32_t unit_at(const Encoding *encoding, const char *bytes, size_t size, size_t at) {
    uint32_t value = 0;
    size_t unit = encoding->unit;
    for (size_t i = 0; i < unit && at % unit == 0 && at + unit <= size; i++)
        value = value << 8 | (unsigned char)bytes[at + (encoding->big_endian ? i : unit - 1 - i)];
    return value;
}

static bool is_ascii(uint32_t code_unit) {
    return code_unit > 0 && code_unit < 0x80;
}

/* Without a BOM, UTF-16 and UTF-32 show by the zero bytes around ASCII characters. Past the first
 * character it takes two in a row, so that one stray NUL does not change how a file is read. */
static const Encoding *wide_encoding(const char *bytes, size_t size) {
    size_t end = memchr(bytes, 0, size) ? size : 1;
    for (size_t at = 0; at < end; at += 2) {
        for (const Encoding *wide = WIDE; wide < WIDE + COUNT_OF(WIDE); wide++) {
            uint32_t first = unit_at(wide, bytes, size, at);
            if (at == 0 ? first == 0xFEFF || is_ascii(first)
                        : is_ascii(first) && is_ascii(unit_at(wide, bytes, size, at + wide->unit)))
                return wide;
        }
    }
    return NULL;
}

/* Korean in UTF-8 is often valid CP949 too, so one comment in CP949 must not decide for the file.
 * A run of non-ASCII bytes that is valid UTF-8 and starts at 0xE0 or above is no Korean in CP949,
 * whose Hangul all starts lower. A BOM is such a run. */
static bool has_utf8_word(const char *bytes, size_t size) {
    for (size_t start = 0, end = 0; start < size; start = ++end) {
        while (end < size && bytes[end] & 0x80)
            end++;
        if ((unsigned char)bytes[start] >= 0xE0 && text_is_utf8(bytes + start, end - start))
            return true;
    }
    return false;
}

static const Encoding *encoding_of(const char *bytes, size_t size) {
    const Encoding *wide = size > 0 ? wide_encoding(bytes, size) : NULL;
    if (wide)
        return wide;
    return text_is_utf8(bytes, size) || has_utf8_word(bytes, size) ? &UTF8 : &CP949;
}

const char *text_encoding(const char *bytes, size_t size) {
    return encoding_of(bytes, size)->name;
}

/* Appends `bytes` as UTF-8. False if a code unit did not decode, and became U+FFFD. */
static bool convert(const Encoding *encoding, const char *bytes, size_t size, Buffer *out) {
    iconv_t converter = encoding->name ? iconv_open("UTF-8", encoding->name) : NULL;
    if (!converter || (intptr_t)converter == -1) {
        size_t start = out->size;
        text_repair(out, bytes, size);
        return !encoding->name && out->size - start == size;
    }
    bool whole = true;
    for (char *from = (char *)bytes; size > 0;) {
        size_t room = 2 * size; /* none of these encodings grows by more than half */
        char *start = buffer_reserve(out, room), *to = start;
        bool stopped = iconv(converter, &from, &size, &to, &room) == (size_t)-1;
        buffer_resize(out, out->size + (size_t)(to - start));
        if (stopped) {
            size_t skipped = size < encoding->unit ? size : encoding->unit;
            buffer_puts(out, REPLACEMENT);
            from += skipped;
            size -= skipped;
            whole = false;
        }
    }
    iconv_close(converter);
    return whole;
}

/* From `start` on, drops a leading BOM and turns CRLF and CR into LF. */
static void normalize(Buffer *text, size_t start) {
    char *to = text->data + start;
    const char *from = to, *end = text->data + text->size;
    while (text_starts_with(from, "\uFEFF"))
        from += 3;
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
    bool whole = convert(encoding_of(bytes, size), bytes, size, text);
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
                      "%s:%zu: UTF-8, UTF-16, CP949 중 어느 하나로 읽을 수 없습니다. UTF-8로 "
                      "저장하세요",
                      path, line);
}
