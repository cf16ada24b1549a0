#include "import/punctuation.h"

#include "base/text.h"
#include "import/words.h"

#include <string.h>

enum {
    DELETE = 0x7F,
    FULL_WIDTH_FIRST = 0xFF01,
    FULL_WIDTH_LAST = 0xFF5E,
    MAX_CHARACTER_BYTES = 4
};

char punctuation_at(const char *text) {
    if ((unsigned char)*text < 0x80)
        return (char)(*text == '\r' ? ' ' : *text);
    int32_t code = text_next(text, strnlen(text, MAX_CHARACTER_BYTES), &(size_t){0});
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
        return (char)(code - FULL_WIDTH_FIRST + '!');
    if (code == U'−' || code == U'–')
        return '-';
    /* The site's two angle brackets look alike. */
    if (code == 0x3009 || code == 0x232A)
        return '>';
    return code != TEXT_INVALID && words_is_blank(code) ? ' ' : DELETE;
}

const char *punctuation_next(const char *text) {
    size_t size = 0;
    text_next(text, strnlen(text, MAX_CHARACTER_BYTES), &size);
    return text + size;
}

bool punctuation_is(const char *text, const char *characters) {
    return *text && strchr(characters, punctuation_at(text));
}

bool punctuation_take(const char **text, const char *characters) {
    if (!punctuation_is(*text, characters))
        return false;
    *text = punctuation_next(*text);
    return true;
}

const char *punctuation_skip(const char *text, const char *characters) {
    while (punctuation_is(text, characters))
        text = punctuation_next(text);
    return text;
}

char *punctuation_fold(const char *text) {
    Buffer folded = {0};
    for (; *text; text = punctuation_next(text))
        buffer_putc(&folded, punctuation_at(text));
    return buffer_take(&folded);
}

char punctuation_closer(const char *text) {
    switch (punctuation_at(text)) {
    case '[':
        return ']';
    case '{':
        return '}';
    case '(':
        return ')';
    default:
        return '\0';
    }
}
