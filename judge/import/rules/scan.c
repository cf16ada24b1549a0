#include "import/rules/scan.h"

#include "base/alloc.h"

#include <stdint.h>
#include <string.h>

enum { MAX_ENDS = 12, MAX_DIGITS = 20, GROUP_DIGITS = 3, FILTER_BITS = 4096 };

/* The places in the text that the wording so far can end at. */
typedef struct MatchEnds {
    const char *at[MAX_ENDS];
    size_t count;
} MatchEnds;

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool scan_is_name_byte(char byte) {
    return is_digit(byte) || byte == '_' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

bool scan_is_hangul(const char *text) {
    unsigned char lead = (unsigned char)*text;
    return lead >= 0xEA && lead <= 0xED && text[1] && text[2];
}

const char *scan_spaces(const char *text) {
    while (*text == ' ')
        text++;
    return text;
}

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

bool scan_starts_word(const char *text, const char *at) {
    if (scan_is_name_byte(*at))
        return at == text || !scan_is_name_byte(at[-1]);
    return scan_is_hangul(at) && (at == text || strchr(" (,\"'", at[-1]));
}

static size_t character_size(const char *text) {
    size_t size = 1;
    while (is_continuation(text[size]))
        size++;
    return size;
}

static void add_end(MatchEnds *ends, const char *at) {
    for (size_t i = 0; i < ends->count; i++)
        if (ends->at[i] == at)
            return;
    if (at && ends->count < MAX_ENDS)
        ends->at[ends->count++] = at;
}

static void add_ends(MatchEnds *ends, const MatchEnds *more) {
    for (size_t i = 0; i < more->count; i++)
        add_end(ends, more->at[i]);
}

/* The `|` or `)` that ends the alternative at `wording`, or the end of the wording. */
static const char *alternative_end(const char *wording) {
    for (int depth = 0; *(wording += strcspn(wording, "\\(|)")); wording++) {
        if (*wording == '\\')
            wording++;
        else if (*wording == '(')
            depth++;
        else if (depth == 0)
            break;
        else if (*wording == ')')
            depth--;
    }
    return wording;
}

static const char *match_character(const char *wording, const char *at) {
    if (*wording == '@')
        return scan_is_hangul(at) ? at + SYLLABLE_BYTES : NULL;
    if (*wording == '$')
        return scan_is_hangul(at) ? NULL : at;
    if (*wording == '#')
        return at[strspn(at, " ._")] ? NULL : at + strlen(at);
    wording += *wording == '\\';
    at = scan_spaces(at);
    do {
        if (*at++ != *wording++)
            return NULL;
    } while (is_continuation(*wording));
    return at;
}

static const char *match_alternatives(const char *wording, const MatchEnds *from, MatchEnds *to);

/* Matches one character or group, and returns the wording after it. */
static const char *match_piece(const char *wording, const MatchEnds *from, MatchEnds *to) {
    to->count = 0;
    if (*wording == '(')
        return match_alternatives(wording + 1, from, to) + 1;
    for (size_t i = 0; i < from->count; i++)
        add_end(to, match_character(wording, from->at[i]));
    return *wording == '\\' ? wording + 2 : wording + character_size(wording);
}

/* Moves `ends` over one alternative, and returns the end of that. */
static const char *match_sequence(const char *wording, MatchEnds *ends) {
    while (*(wording = scan_spaces(wording)) && *wording != '|' && *wording != ')') {
        if (ends->count == 0)
            return alternative_end(wording);
        MatchEnds next;
        const char *after = match_piece(wording, ends, &next);
        for (int round = 0; *after == '*' && next.count > 0 && round < MAX_ENDS; round++) {
            MatchEnds last = next;
            add_ends(ends, &last);
            match_piece(wording, &last, &next);
        }
        bool optional = *after == '?' || *after == '*';
        if (!optional)
            ends->count = 0;
        add_ends(ends, &next);
        wording = after + optional;
    }
    return wording;
}

static const char *match_alternatives(const char *wording, const MatchEnds *from, MatchEnds *to) {
    for (;; wording++) {
        MatchEnds ends = *from;
        wording = match_sequence(wording, &ends);
        add_ends(to, &ends);
        if (*wording != '|')
            return wording;
    }
}

bool scan_take(const char **at, const char *wording) {
    MatchEnds from = {{*at}, 1}, to = {0};
    match_alternatives(wording, &from, &to);
    for (size_t i = 0; i < to.count; i++)
        if (to.at[i] > *at)
            *at = to.at[i];
    return to.count > 0;
}

bool scan_sees(const char *text, const char *wording) {
    return scan_take(&text, wording);
}

bool scan_is(const char *text, const char *wording) {
    return scan_take(&text, wording) && !*scan_spaces(text);
}

static size_t filter_bit(const char *character) {
    size_t hash = (unsigned char)*character++;
    while (is_continuation(*character))
        hash = hash * 64 + ((unsigned char)*character++ & 0x3F);
    return hash % FILTER_BITS;
}

/* Most places are ruled out by their first character, which spares matching a long wording. */
const char *scan_find(const char *text, const char *wording) {
    bool may_start[FILTER_BITS] = {0};
    for (const char *at = wording;; at++) {
        at = scan_spaces(at);
        may_start[filter_bit(at + (*at == '\\'))] = true;
        if (!*(at = alternative_end(at)))
            break;
    }
    for (; *text; text += character_size(text))
        if (*text != ' ' && may_start[filter_bit(text)] && scan_sees(text, wording))
            return text;
    return NULL;
}

static bool starts_digit_group(const char *at) {
    return (*at == ',' || *at == '\'') && strspn(at + 1, "0123456789") == GROUP_DIGITS;
}

static bool scan_digits(const char **at, long double *number) {
    const char *next = scan_spaces(*at);
    bool may_group = strspn(next, "0123456789") <= GROUP_DIGITS && *next != '0';
    int digits = 0;
    for (*number = 0; is_digit(*next) && digits <= MAX_DIGITS; digits++) {
        *number = *number * 10 + (*next++ - '0');
        next += may_group && starts_digit_group(next);
    }
    if (digits == 0 || digits > MAX_DIGITS)
        return false;
    if (*next == '.' && is_digit(next[1]))
        for (long double place = 0.1L; is_digit(*++next); place /= 10)
            *number += (*next - '0') * place;
    if (*next == 'e' && is_digit(next[1]) && !is_digit(next[2])) {
        for (int i = 0; i < next[1] - '0'; i++)
            *number *= 10;
        next += 2;
    }
    *at = next;
    return true;
}

/* 만 also means "only", so these multiply only before a word that follows an amount. */
static long double scan_magnitude(const char **at) {
    static const struct {
        const char *wording;
        long double factor;
    } MAGNITUDES[] = {{"조", 1e12L},  {"억", 1e8L}, {"천만", 1e7L}, {"백만", 1e6L},
                      {"십만", 1e5L}, {"만", 1e4L}, {"천", 1e3L}};
    for (size_t i = 0; i < COUNT_OF(MAGNITUDES); i++) {
        const char *next = *at;
        if (scan_take(&next, MAGNITUDES[i].wording) &&
            (is_digit(*scan_spaces(next)) ||
             scan_sees(next, "이하|이상|이내|미만|초과|보다|까지|개|명|원|자|을|입|≤|<|\\)|#"))) {
            *at = next;
            return MAGNITUDES[i].factor;
        }
    }
    return 1;
}

bool scan_number(const char **at, long double *number) {
    if (!scan_digits(at, number))
        return false;
    long double factor = scan_is_hangul(scan_spaces(*at)) ? scan_magnitude(at) : 1, part;
    *number *= factor;
    while (factor > 1 && scan_digits(at, &part))
        *number += part * (factor = scan_magnitude(at));
    return true;
}

static bool copy_word(const char *text, size_t size, char word[MAX_WORD_BYTES]) {
    if (size == 0 || size >= MAX_WORD_BYTES)
        return false;
    memcpy(word, text, size);
    word[size] = '\0';
    return true;
}

bool scan_name(const char **at, char name[MAX_WORD_BYTES]) {
    const char *start = scan_spaces(*at), *end = start;
    while (scan_is_name_byte(*end))
        end++;
    if (is_digit(*start) || !copy_word(start, (size_t)(end - start), name))
        return false;
    *at = end;
    return true;
}

bool scan_quoted(const char **at, char text[MAX_WORD_BYTES]) {
    const char *start = scan_spaces(*at);
    const char *end = *start == '"' || *start == '\'' ? strchr(start + 1, *start) : NULL;
    if (!end || !copy_word(start + 1, (size_t)(end - start - 1), text))
        return false;
    *at = end + 1;
    return true;
}
