#include "problem/name.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

typedef enum CharacterKind {
    CHARACTER_SPACE,
    CHARACTER_MARK,
    CHARACTER_DIGIT,
    CHARACTER_LATIN,
    CHARACTER_KOREAN,
    CHARACTER_OTHER
} CharacterKind;

static bool is_syllable(int32_t c) {
    return c >= 0xAC00 && c <= 0xD7A3;
}

static CharacterKind kind_of(int32_t c) {
    if (c < 0x80)
        return isdigit(c)   ? CHARACTER_DIGIT
               : isalpha(c) ? CHARACTER_LATIN
               : c == ' '   ? CHARACTER_SPACE
                            : CHARACTER_MARK;
    if (is_syllable(c))
        return CHARACTER_KOREAN;
    utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO ? CHARACTER_OTHER
                                                                                : CHARACTER_MARK;
}

/* Compatibility composition turns NFD, U+2005 and full-width punctuation into the plain forms.
 * It is slow, so this returns NULL for a name of only ASCII and Korean syllables, as most are. */
static char *normalized_or_null(const char *name) {
    size_t size = strlen(name);
    for (size_t at = 0; at < size;) {
        int32_t c = text_next(name, size, &at);
        if (c == TEXT_INVALID || (c >= 0x80 && !is_syllable(c))) {
            AUTO_BUFFER valid = {0};
            text_decode(name, size, &valid); /* a zip file made on Windows has CP949 names */
            char *plain = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)valid.data);
            return plain ? plain : buffer_take(&valid);
        }
    }
    return NULL;
}

void name_fold(const char *name, FoldedName *folded) {
    AUTO_FREE char *normalized = normalized_or_null(name);
    const char *text = normalized ? normalized : name;
    size_t size = strlen(text), used = 0;
    WordBreak gap = BREAK_MARK;
    CharacterKind previous = CHARACTER_MARK;
    folded->korean = false;
    for (size_t at = 0; at < size && used + 4 <= MAX_FOLDED;) {
        size_t start = at;
        CharacterKind kind = kind_of(text_next(text, size, &at));
        if (kind == CHARACTER_SPACE || kind == CHARACTER_MARK) {
            gap = kind == CHARACTER_MARK || gap == BREAK_MARK ? BREAK_MARK : BREAK_SPACE;
            continue;
        }
        if (gap == BREAK_NONE && kind != previous)
            gap = BREAK_SCRIPT;
        for (; start < at; start++, gap = BREAK_NONE) {
            folded->gaps[used] = (unsigned char)gap;
            folded->text[used++] =
                (char)(kind == CHARACTER_LATIN ? text[start] | 0x20 : text[start]);
        }
        folded->korean = folded->korean || kind == CHARACTER_KOREAN;
        previous = kind;
    }
    folded->text[used] = '\0';
    folded->gaps[used] = BREAK_MARK;
    folded->size = used;
}

size_t folded_word_end(const FoldedName *folded, size_t at) {
    do
        at++;
    while (at < folded->size && folded->gaps[at] == BREAK_NONE);
    return at;
}

bool name_same(const char *a, const char *b) {
    FoldedName first, second;
    name_fold(a, &first);
    name_fold(b, &second);
    return first.size > 0 && strcmp(first.text, second.text) == 0;
}

bool name_is_digits(const char *name) {
    return name[0] && !name[strspn(name, "0123456789")];
}

static bool is_id(const char *name) {
    return name_is_digits(name) && strlen(name) >= MIN_ID_DIGITS;
}

const char *name_find_id(const char *name, const List *aliases) {
    for (size_t i = 0; i < aliases->count; i++)
        if (is_id(aliases->items[i]))
            return aliases->items[i];
    return is_id(name) ? name : NULL;
}
