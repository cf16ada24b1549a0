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

/* Notes a square bracket that stands before the byte `at` of the folded text. */
static void note_bracket(FoldedName *folded, int32_t c, size_t at, size_t *opened_at) {
    if (c == '[') {
        *opened_at = at;
    } else if (c == ']' && *opened_at < at) {
        if (folded->tag_end == 0)
            folded->tag_start = *opened_at;
        if (folded->tag_end == 0 || folded->tag_end == *opened_at)
            folded->tag_end = at;
        *opened_at = SIZE_MAX;
    }
}

/* Not translated: the word after a question's number in a title. */
static void finish_tag(FoldedName *folded) {
    static const char NUMBER_WORD[] = "번";
    if (folded->tag_end == folded->size)
        folded->tag_start = folded->tag_end = 0;
    if (folded->tag_end == 0)
        return;
    size_t digits = strspn(folded->text + folded->tag_end, "0123456789");
    size_t end = folded->tag_end + digits + strlen(NUMBER_WORD);
    if (digits > 0 && text_starts_with(folded->text + folded->tag_end + digits, NUMBER_WORD) &&
        end < folded->size && folded->gaps[end] != BREAK_NONE)
        folded->tag_end = end;
}

void name_fold(const char *name, FoldedName *folded) {
    AUTO_FREE char *normalized = normalized_or_null(name);
    const char *text = normalized ? normalized : name;
    size_t size = strlen(text), used = 0, opened_at = SIZE_MAX;
    WordBreak gap = BREAK_MARK;
    CharacterKind previous = CHARACTER_MARK;
    folded->korean = false;
    folded->tag_start = folded->tag_end = 0;
    for (size_t at = 0; at < size && used + 4 <= MAX_FOLDED;) {
        size_t start = at;
        int32_t c = text_next(text, size, &at);
        CharacterKind kind = kind_of(c);
        if (kind == CHARACTER_SPACE || kind == CHARACTER_MARK) {
            note_bracket(folded, c, used, &opened_at);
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
    finish_tag(folded);
}

size_t folded_word_end(const FoldedName *folded, size_t at) {
    do
        at++;
    while (at < folded->size && folded->gaps[at] == BREAK_NONE);
    return at;
}

size_t folded_title_start(const FoldedName *folded) {
    return folded->tag_start == 0 ? folded->tag_end : 0;
}

uint64_t name_pair_bits(const char *text) {
    uint64_t bits = 0;
    for (const unsigned char *at = (const unsigned char *)text; at[0] && at[1]; at++)
        bits |= UINT64_C(1) << ((at[0] * 11 + at[1]) % 64);
    return bits;
}

static bool is_ascii_letter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* Most names of parameters are settled by their first letters, without folding. */
static bool start_differently(const char *a, const char *b) {
    for (; is_ascii_letter(*a) && is_ascii_letter(*b); a++, b++)
        if ((*a | 0x20) != (*b | 0x20))
            return true;
    return (!*a && is_ascii_letter(*b)) || (!*b && is_ascii_letter(*a));
}

bool name_same(const char *a, const char *b) {
    if (start_differently(a, b))
        return false;
    if (is_ascii_letter(a[0]) && strcmp(a, b) == 0)
        return true;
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
