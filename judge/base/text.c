#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT = 0xFFFD, MAX_WORD = 64 };

int32_t text_next(const char *bytes, size_t size, size_t *at) {
    const utf8proc_uint8_t *start = (const utf8proc_uint8_t *)bytes + *at;
    if (*start < 0x80) {
        ++*at;
        return *start;
    }
    utf8proc_int32_t code_point;
    utf8proc_ssize_t used = utf8proc_iterate(start, (utf8proc_ssize_t)(size - *at), &code_point);
    *at += used > 0 ? (size_t)used : 1;
    return used > 0 ? code_point : TEXT_INVALID;
}

size_t text_character_start(const char *bytes, size_t at) {
    for (int back = 0; back < 3 && at > 0 && (bytes[at] & 0xC0) == 0x80; back++)
        at--;
    return at;
}

int text_compare_code_points(const void *a, const void *b) {
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

void text_put(Buffer *out, int32_t code_point) {
    utf8proc_uint8_t bytes[4];
    buffer_add(out, bytes, (size_t)utf8proc_encode_char(code_point, bytes));
}

bool text_is_control(int32_t code_point) {
    bool c0_or_c1 = code_point < 0x20 || (code_point >= 0x7F && code_point <= 0x9F);
    bool separator_or_override = code_point >= 0x2028 && code_point <= 0x202E;
    bool isolate = code_point >= 0x2066 && code_point <= 0x2069;
    return c0_or_c1 || separator_or_override || isolate;
}

/* The number of bytes before the first one that is not UTF-8. */
static size_t valid_prefix(const char *bytes, size_t size) {
    for (size_t at = 0; at < size;) {
        size_t start = at;
        if ((unsigned char)bytes[at] < 0x80)
            at++;
        else if (text_next(bytes, size, &at) == TEXT_INVALID)
            return start;
    }
    return size;
}

bool text_is_utf8(const char *bytes, size_t size) {
    return valid_prefix(bytes, size) == size;
}

void text_repair(Buffer *out, const char *bytes, size_t size) {
    for (size_t at = 0; at < size; at++) {
        size_t valid = valid_prefix(bytes + at, size - at);
        buffer_add(out, bytes + at, valid);
        at += valid;
        if (at < size)
            text_put(out, REPLACEMENT);
    }
}

void text_escape(Buffer *out, const char *bytes, size_t size, bool keep_lines) {
    for (size_t at = 0; at < size;) {
        size_t start = at;
        while (at < size && bytes[at] >= ' ' && bytes[at] <= '~')
            at++;
        if (at > start) {
            buffer_add(out, bytes + start, at - start);
            continue;
        }
        int32_t c = text_next(bytes, size, &at);
        if (c == TEXT_INVALID)
            buffer_printf(out, "\\x%02x", (unsigned char)bytes[start]);
        else if (!text_is_control(c) || (keep_lines && (c == '\n' || c == '\t')))
            buffer_add(out, bytes + start, at - start);
        else if (c == '\n' || c == '\t' || c == '\r')
            buffer_puts(out, c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r");
        else
            buffer_printf(out, c < 0x80 ? "\\x%02x" : "\\u%04x", (unsigned)c);
    }
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}

char *text_nfc(const char *text) {
    if (is_ascii(text))
        return xstrdup(text);
    AUTO_BUFFER valid = {0};
    text_repair(&valid, text, strlen(text));
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)buffer_text(&valid));
    if (!composed)
        alloc_failed();
    return composed;
}

size_t text_length(const char *bytes, size_t size) {
    size_t length = 0;
    for (size_t at = 0; at < size; length++)
        text_next(bytes, size, &at);
    return length;
}

/* In decomposed Korean, these join the consonant before them in one syllable. */
static bool is_trailing_jamo(int32_t code_point) {
    return code_point >= 0x1160 && code_point <= 0x11FF;
}

size_t text_width(const char *bytes, size_t size) {
    size_t width = 0;
    for (size_t at = 0; at < size;) {
        int32_t c = text_next(bytes, size, &at);
        if (c == TEXT_INVALID || (c >= ' ' && c <= '~'))
            width++;
        else if (!is_trailing_jamo(c))
            width += (size_t)utf8proc_charwidth(c);
    }
    return width;
}

void text_cut_middle(Buffer *out, const char *bytes, size_t size, size_t room) {
    if (size <= room) {
        buffer_add(out, bytes, size);
        return;
    }
    size_t tail = text_character_start(bytes, size - room / 2);
    buffer_add(out, bytes, text_character_start(bytes, room / 2));
    buffer_puts(out, " … ");
    buffer_add(out, bytes + tail, size - tail);
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t size = strlen(text), suffix_size = strlen(suffix);
    return size >= suffix_size && strcmp(text + size - suffix_size, suffix) == 0;
}

bool text_is_among(const char *text, const char *const *words) {
    while (*words && strcmp(*words, text) != 0)
        words++;
    return *words != NULL;
}

typedef struct CodePoints {
    int32_t letters[MAX_WORD];
    size_t length;
} CodePoints;

/* The first MAX_WORD code points, with ASCII letters in lower case. */
static CodePoints code_points_of(const char *text) {
    CodePoints word = {0};
    size_t size = strlen(text);
    for (size_t at = 0; at < size && word.length < MAX_WORD;) {
        int32_t c = text_next(text, size, &at);
        word.letters[word.length++] = c > 0 && c < 0x80 ? tolower(c) : c;
    }
    return word;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, substitutions and swaps of neighbours. */
static size_t edit_distance(const CodePoints *a, const CodePoints *b) {
    size_t cost[MAX_WORD + 1][MAX_WORD + 1];
    for (size_t i = 0; i <= a->length; i++) {
        for (size_t j = 0; j <= b->length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const int32_t *x = &a->letters[i - 1], *y = &b->letters[j - 1];
            size_t best = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = smaller(best, cost[i - 1][j - 1] + (*x != *y));
            if (i > 1 && j > 1 && x[0] == y[-1] && x[-1] == y[0])
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a->length][b->length];
}

size_t text_distance(const char *a, const char *b) {
    CodePoints first = code_points_of(a), second = code_points_of(b);
    return edit_distance(&first, &second);
}

/* Lets "time" suggest "time_ms", and "expected_value" suggest "expected". */
static bool one_begins_the_other(const CodePoints *a, const CodePoints *b) {
    size_t shared = smaller(a->length, b->length);
    return shared >= 3 && memcmp(a->letters, b->letters, shared * sizeof a->letters[0]) == 0;
}

const char *text_nearest(const char *word, const char *const *candidates, size_t count) {
    CodePoints typed = code_points_of(word);
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        CodePoints candidate = code_points_of(candidates[i]);
        size_t distance = edit_distance(&typed, &candidate);
        bool close = distance <= (typed.length + 1) / 3 || one_begins_the_other(&typed, &candidate);
        if (close && distance < least) {
            least = distance;
            nearest = candidates[i];
        }
    }
    return nearest;
}
