#include "import/words.h"

#include "base/text.h"
#include "problem/name.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

static const char *const ANSWERS[] = {"result",   "return", "answer", "returns", "returnvalue",
                                      "expected", "output", "출력",   "결과",    "결과값",
                                      "반환값",   "리턴",   "정답",   "기댓값",  NULL};
static const char *const REMARKS[] = {"설명",        "비고",    "해설",     "풀이", "explanation",
                                      "description", "comment", "comments", "note", "notes",
                                      "remark",      "remarks", "메모",     "memo", NULL};

static bool is_space(int32_t code) {
    return (code >= '\t' && code <= '\r') || utf8proc_category(code) == UTF8PROC_CATEGORY_ZS;
}

/* Soft hyphen, zero-width space, direction marks, word joiner and byte order mark. */
static bool is_invisible(int32_t code) {
    return code == 0xAD || code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060 ||
           code == 0xFEFF;
}

bool words_is_blank(int32_t code) {
    return is_space(code) || is_invisible(code);
}

char *words_tidy(const char *text, size_t size) {
    Buffer tidy = {0};
    size_t kept = 0;
    for (size_t at = 0; at < size;) {
        size_t start = at;
        int32_t code = text_next(text, size, &at);
        if (code == TEXT_INVALID || is_invisible(code))
            continue;
        if (!is_space(code)) {
            buffer_add(&tidy, text + start, at - start);
            kept = tidy.size;
        } else if (tidy.size > 0) {
            buffer_putc(&tidy, ' ');
        }
    }
    buffer_resize(&tidy, kept);
    return buffer_take(&tidy);
}

/* Lower case, without decoration. False when it is too long to be any known word. */
static bool make_key(const char *text, char *key, size_t capacity) {
    size_t size = 0;
    for (; *text; text++) {
        if (strchr(" []()<>*#:._-/`\"'", *text))
            continue;
        if (size + 1 == capacity)
            return false;
        key[size++] = (char)tolower((unsigned char)*text);
    }
    key[size] = '\0';
    return true;
}

bool words_match(const char *text, const char *const *words) {
    char key[64];
    return make_key(text, key, sizeof key) && text_is_among(key, words);
}

bool words_match_numbered(const char *text, const char *const *words) {
    char key[64];
    if (!make_key(text, key, sizeof key))
        return false;
    char *number = key + strcspn(key, "0123456789");
    if (!name_is_digits(number))
        return false;
    *number = '\0';
    return text_is_among(key, words);
}

bool words_mean_answer(const char *text) {
    return words_match(text, ANSWERS);
}

bool words_mean_remark(const char *text) {
    return words_match(text, REMARKS);
}

bool words_is_identifier(const char *text) {
    if (!isalpha((unsigned char)*text) && *text != '_')
        return false;
    while (isalnum((unsigned char)*text) || *text == '_')
        text++;
    return *text == '\0';
}

long words_open_brackets(const char *text) {
    long open = 0;
    bool quoted = false;
    for (; *text; text++) {
        if (quoted && *text == '\\' && text[1])
            text++;
        else if (*text == '"')
            quoted = !quoted;
        else if (!quoted)
            open += (*text == '[') - (*text == ']');
    }
    return open;
}
